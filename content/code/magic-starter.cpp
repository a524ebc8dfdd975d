#include <iostream>
using namespace std;

int a[40][40];

int main() {
  int n;
  cin >> n;

  // put 1 to n*n into a

  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++)
      cout << a[r][c] << " ";
    cout << "\n";
  }
}
