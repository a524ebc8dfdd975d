#include <iostream>
using namespace std;

int main() {
  int n;
  cin >> n;

  // a turn: K, then what goes
  cout << n << " " << n*n << "\n";

  // print the other turns
}
