/* Each class, narrow and wide, as the ranges of characters that are in it. */
#include <ctype.h>
#include <stdio.h>
#include <wctype.h>

static void show(const char *name, int (*narrow)(int), int (*wide)(wint_t)) {
    printf("%s:", name);
    int was_inside = 0, disagreements = 0;
    for (int c = EOF; c < 256; c++) {
        int inside = narrow(c) != 0;
        if (inside != was_inside)
            printf(inside ? " %d" : "-%d", inside ? c : c - 1);
        was_inside = inside;
        disagreements += (wide(c) != 0) != inside || (iswctype(c, wctype(name)) != 0) != inside;
    }
    printf("; wide differs on %d, beyond Latin-1 %d\n", disagreements, wide(0x141) || wide(0x2003));
}

#define SHOW(class) show(#class, is##class, isw##class)

int main(void) {
    SHOW(alnum), SHOW(alpha), SHOW(blank), SHOW(cntrl), SHOW(digit), SHOW(graph);
    SHOW(lower), SHOW(print), SHOW(punct), SHOW(space), SHOW(upper), SHOW(xdigit);
    for (int c = EOF; c < 256; c++)
        if (tolower(c) != c || toupper(c) != c || towlower(c) != (wint_t)c || towupper(c) != (wint_t)c)
            printf("%c%c%c%c%c", c, tolower(c), toupper(c), towctrans(c, wctrans("tolower")), towupper(c));
    printf("\n%d %d %d %d\n", !isascii(127), !isascii(128), toascii(0xc1), !wctype("none") && !wctrans("none"));
    return 0;
}
