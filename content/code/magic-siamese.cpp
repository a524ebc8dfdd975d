#include <iostream>
using namespace std;

int main() {
  int n;
  cin >> n;
  int a[300][300] = {};  // 0 means empty
  int x = 1;  // the row: the top
  int y = n/2+1;  // the column: the middle
  a[x][y] = 1;
  for (int k = 2; k <= n*n; k++) {
    int up = (x-2+n)%n+1;  // wraps around
    int right = y%n+1;
    if (a[up][right] == 0) {
      x = up;
      y = right;
    } else {
      x = x+1;  // taken, so go down
    }
    a[x][y] = k;
  }
  for (int r = 1; r <= n; r++) {
    for (int c = 1; c < n; c++)
      cout << a[r][c] << " ";
    cout << a[r][n] << "\n";
  }
}
