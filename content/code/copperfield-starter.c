#include <stdio.h>

int main() {
  int n;
  scanf("%d", &n);

  // a turn: K, then what goes
  printf("%d %d\n", n, n*n);

  // print the other turns
}
