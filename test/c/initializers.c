#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

struct point { int x, y; };
struct shape { struct point corners[2]; char name[4]; union { int id; short halves[2]; }; struct { int deep; }; };
struct flexible { int count; short items[]; };

static int calls;
static int next(void) { return ++calls; }

static void show(const struct shape *s)
{
    printf("%d,%d %d,%d %.4s %d %d\n", s->corners[0].x, s->corners[0].y, s->corners[1].x, s->corners[1].y, s->name,
           s->halves[0], s->deep);
}

#define SHAPES { \
    1, 2, 3, 4, "full", 5, 6, \
    { { { 1 }, 2 }, { "a" }, .deep = 9 }, \
    [3].corners[1].y = 7, 'n', 'o', \
    [2] = { .corners[0] = { 1, 2 }, .corners[0] = { .y = 3 }, .halves = { 4 }, 8 }, \
    [4] = { .name = "old", .name = "n", .corners = { [0 ... 1].x = 5, [1].y = 6 } }, \
}

static struct shape shapes[] = SHAPES;
static int numbers[] = { [2 ... 4] = 7, 8, [3] = 0, [9] = 1 };
static int *pointers[] = { numbers + 5, &numbers[9], &shapes[0].corners[1].y, (int[]){ 11, 12 } + 1, [0] = &numbers[2] };
static const char *const words[] = { "one", &"two"[1], [3] = "four" + 2 };
static struct flexible tail = { 3, { 10, 20, 30 } };
static const int base = 40;
static int derived = base + 2, braced = { 3 };
static struct point copied = (struct point){ .y = 2 };
static intptr_t address = (intptr_t)&numbers[1] + sizeof(int);
static int (*function)(void) = &*next;
static size_t offset = (size_t)&((struct shape *)0)->corners[1].y;
static _Bool present = &calls;
static double reals[] = { 1 / 2, 1.0 / 2, -1.0 / 0, (float)0.1 };
static wchar_t wide[] = L"wide";
static union { int whole; char first; } switched = { .whole = -1, .first = 0 };
static int (*const print)(const char *, ...) = printf;
int tentative[], tentative[3];

int main(void)
{
    struct shape locals[] = SHAPES;
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        show(&shapes[i]);
        show(&locals[i]);
    }
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        printf("%d ", numbers[i]);
    printf("\n%d %d %d %d\n", *pointers[0], *pointers[1], *pointers[2], *pointers[3]);
    printf("%s %d %s %d\n", words[1], !words[2], words[3], tail.items[2]);
    printf("%d %d %d %d %d %d\n", derived, braced, copied.y, *(int *)address, (int)offset, present);
    printf("%g %g %g %.10f %d %d\n", reals[0], reals[1], reals[2], reals[3], (int)wide[3], tentative[2]);

    print("%d\n", switched.whole);

    int range[4] = { [0 ... 2] = function() };
    printf("%d %d %d %d\n", range[0], range[2], range[3], calls);

    struct point p = { 1, 2 };
    struct shape nested = { p, p, .id = next() };
    p = (struct point){ p.y, p.x };
    show(&nested);
    for (int i = 0; i < 2; i++) {
        int *fresh = (int[3]){ i };
        char text[6] = "ab";
        printf("%d %d %d %d\n", fresh[0], fresh[1]++, text[5]++, p.x);
    }
}
