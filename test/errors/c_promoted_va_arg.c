/* test: differs gcc only warns, and aborts at run time */
#include <stdarg.h>

double take(va_list list)
{
    int c = va_arg(list, char); /* error: ask va_arg for int */
    int b = va_arg(list, _Bool); /* error: ask va_arg for int */
    return c + b + va_arg(list, float); /* error: ask va_arg for double */
}
