#include <stdarg.h>

struct point { int x, y : 3; };
struct opaque;
int two(int, int);

void wrong(struct point s, struct point *p, struct opaque *o, const int fixed, double d, int n, ...)
{
    int array[2];
    register int fast = 0;
    va_list list;
    n = nowhere + 1; /* error: 'nowhere' is not declared */
    n = nowhere + 2;
    n = s; /* error: cannot convert struct point to int */
    n = s.z; /* error: struct point has no member 'z' */
    n = p.x; /* error: write '->x' */
    n = o->x; /* error: struct opaque is incomplete */
    n = *n; /* error: cannot dereference int */
    n = n[1]; /* error: cannot index int */
    n = array[d]; /* error: an index must be an integer */
    n = d % 2; /* error: cannot apply '%' to double and int */
    n = ~d; /* error: cannot apply '~' to double */
    p = p + p; /* error: cannot apply '+' */
    o++; /* error: the size of the incomplete type struct opaque */
    n = n ? s : 1; /* error: the branches of '?' */
    n = (int)s; /* error: cannot cast struct point to int */
    fixed = 1; /* error: read-only */
    (int)n = 1; /* error: not an lvalue */
    array = 0; /* error: cannot assign to an array */
    n = *&s.y; /* error: address of a bit-field */
    n = *&fast; /* error: register variable 'fast' */
    n = two(1); /* error: too few arguments: two takes 2, not 1 */
    n = two(1, 2, 3); /* error: too many arguments */
    n = n(1); /* error: cannot call int */
    n = 09; /* error: invalid integer constant 09 */
    n = ''; /* error: empty character constant */
    n = _Generic(d, int: 1); /* error: no branch for double */
    n = va_arg(n, int); /* error: expected a va_list */
    if (s) /* error: a condition must be a number or a pointer */
        return;
}
