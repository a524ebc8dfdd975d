#include <cstdlib>
#include <iostream>
using namespace std;

int main() {
  int n;
  cin >> n;
  int k = n;  // the number of moves
  int turns = n-1;
  int goal = 1;  // end at (goal, goal)
  if (n == 2) {  // nothing is out of reach
    k = 3;
    turns = 2;
    goal = 0;
  }
  for (int t = 1; t <= turns; t++) {
    if (t > 1)
      k = k+1+k%2;  // the next odd number
    int edge = turns+1-t;  // the layer to go
    cout << k;
    // rows and columns count from 0
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++) {
        // moves from the goal
        int d = abs(r-goal)+abs(c-goal);
        // turn 1 takes all beyond it too
        if (d == edge || (t == 1 && d > edge)) {
          int picture = r*n+c+1;
          cout << " " << picture;
        }
      }
    cout << "\n";
  }
}
