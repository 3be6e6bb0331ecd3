#include <stdio.h>
#include <stdlib.h>
typedef struct { int r, c; } Point;
typedef int Grid[10][10];
Grid g;
void put(int n, int a[n][n], Point *p) { a[p->r][p->c] = 8; }
main() {
    int n = 2, i, j, **a = (int **)malloc(sizeof(int *) * n), v[n][n];
    for (i = 0; i < n; i++) { a[i] = malloc(n * sizeof *a[i]); for (j = 0; j < n; ++j) scanf("%d", &a[i][j]); }
    Point p = {1, 0};
    put(n, v, &p);
    g[n - 1][n] += v[1][0] + *a[1];
    printf("%d\n", g[1][2] + g[1][-1]);
}
