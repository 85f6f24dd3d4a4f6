#include <stdint.h>
#include <stdio.h>

static int trace(int n, int m[n][n]);
static int trace(int, int m[*][*]);

static int trace(int n, int m[n][n])
{
    int sum = 0;
    for (int i = 0; i < n; i++)
        sum += m[i][i];
    return sum * 1000 + (int)sizeof *m;
}

static int depth(int n)
{
    char bytes[n];
    bytes[n - 1] = n;
    return n == 1 ? 1 : depth(n - 1) + bytes[n - 1];
}

int main(void)
{
    int n = 3;
    typedef int row[n++];
    row grid[n - 1];
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            grid[i][j] = 10 * i + j;
    n = 100;
    printf("%d %d %d\n", (int)sizeof(row), (int)sizeof grid, trace(3, grid));

    row *p = grid;
    p += 2;
    printf("%d %d\n", (*p)[1], (int)(p - grid));
    printf("%d\n", (int)sizeof(char[n++][2]));
    printf("%d %d\n", n, ((int (*)[n - 99])grid)[2][0]);
    __typeof__(grid) other;
    printf("%d %d\n", (int)sizeof other, depth(20));

    /* The stack would overflow if each round took a new piece. */
    unsigned total = 0;
    for (int i = 0; i < 200000; i++) {
        _Alignas(64) unsigned char big[1000 + i % 5000];
        big[i % 1000] = i;
        total += big[i % 1000] + (uintptr_t)big % 64;
    }
    char *kept = __builtin_alloca(n);
    kept[100] = 5;
    printf("%u %d\n", total, kept[100]);
}
