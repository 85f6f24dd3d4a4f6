int printf(const char *, ...), sscanf(const char *, const char *, ...);
void report(int level, const char *format, ...) __attribute__((format(printf, 2, 3)));

#define LIMIT 1
#define LIMIT 1
#define LIMIT 2 /* warning: the macro 'LIMIT' is redefined */
#warning careful /* warning: careful */

int main(void)
{
    const char *text = "";
    double d = 0;
    int n = text; /* warning: converting const char * to int needs a cast */
    char *writable = text; /* warning: discards a qualifier */
    int *other = &d; /* warning: incompatible pointer type */
    int pair[2] = { 1, 2, 3 }; /* warning: too many values */
    printf("%d %s %5.*f %c %p %zu\n", n, text, n, d, 'c', writable, sizeof pair);
    printf("%d\n", d); /* warning: '%d' needs a 32-bit integer, but the argument is of type double */
    printf("%d %s\n", n); /* warning: '%s' has no argument */
    printf("\n", other); /* warning: no conversion for this argument */
    sscanf(text, "%f", &d); /* warning: '%f' needs a pointer to a float */
    report(1, "%s", n); /* warning: '%s' needs a pointer to a char */
    return later(); /* warning: 'later' is called without a declaration */
}

void report(int level, const char *format, ...) {}
int later(void) { return 0; }
