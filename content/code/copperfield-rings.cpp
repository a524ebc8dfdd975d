#include <algorithm>
#include <iostream>
using namespace std;

int main() {
  int n;
  cin >> n;
  int turns = n-n%2;
  int goal = (n-1)/2;  // end at (goal, goal)
  for (int t = 1; t <= turns; t++) {
    int k = turns+2*t-1;  // odd, from n up
    cout << k;
    // rows and columns count from 0
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++) {
        int ring = min(min(r,c), n-1-max(r,c));
        // leave dark corners a way out
        if (n%2 == 0 && r+c == n && r != c)
          ring = ring+1;
        // its turn: light first, then dark
        int due = 2*ring+1+(r+c)%2;
        if (due == t && (r != goal || c != goal)) {
          int picture = r*n+c+1;
          cout << " " << picture;
        }
      }
    cout << "\n";
  }
}
