#include <stdio.h>

int a[40][40];

int main() {
  int n;
  scanf("%d", &n);

  // put 1 to n*n into a

  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++)
      printf("%d ", a[r][c]);
    printf("\n");
  }
}
