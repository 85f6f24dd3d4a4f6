/* A header with one of each thing, for header_unit.pas. */
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>

#define SHAPES_H
#define SIDES (2 * 3 + 1)
#define MASK (1ULL << 63 | SIDES)
#define RATIO (SIDES / 2.0f)
#define TITLE "sha" "pes\t" "!"
#define INITIAL 'S'
#define NOWHERE ((struct node *)-1)
#define coordinate short
#define surface area
#define NEWEST (made + 100)
#define SQUARE(x) ((x) * (x))
#define WIDTH_OF(box) ((box)->high.x - (box)->low.x)
#define RESET_POINT(point) do { (point)->x = (point)->y = 0; } while (0)
#define REPORT(format, ...) printf("[" "%s" "] ", TITLE), printf(format, __VA_ARGS__)
#define BROKEN 1 +
#define INCREASE(n) ((n)++)

enum color { RED = -1, GREEN = 5, BLUE };
enum { red = 30, type = 31 };

typedef struct { coordinate x, y; } point;
typedef struct box { point low, high; } box;
#define top high.y
struct hidden;

struct node {
    struct node *next;
    union {
        double real;
        struct { uint32_t low, high; };
    };
    unsigned flag : 1, count : 12;
    int delta : 5;
    _Bool visible;
    char label[6], Label;
    __int128_t *wide;
    int16_t cells[2][3], end;
    int (*weigh)(const struct node *, int);
    long long rest[];
};

struct __attribute__((packed)) odd { char tag; int32_t value; };
struct fine { _Complex double z; int plain; };

static int made;
static const int primes[] = {2, 3, 5, 7};
static const char *const motto = "round";

static inline int area(box b) { return made++, (b.high.x - b.low.x) * (b.high.y - b.low.y); }
static inline point middle(const box *b) { return (point){(b->low.x + b->high.x) / 2, (b->low.y + b->high.y) / 2}; }
static inline int node_size(void) { return sizeof(struct node); }
static inline int weight(struct node *n) { return n->weigh(n, n->cells[1][2]) + n->count + n->delta + n->Label; }
static inline int first_of(va_list list) { return va_arg(list, int); }
static inline int write(int n) { return -n; }
static inline void pause_a_little(void) { __asm__("pause"); }
int by_value(struct fine);
_Complex double spin(void);
