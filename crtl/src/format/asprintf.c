#include <stdio.h>
#include <stdlib.h>

#include "directive.h"

int vasprintf(char **text, const char *format, va_list list) {
    va_list again;
    va_copy(again, list);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0 || !(*text = malloc(length + 1u)))
        return -1;
    return vsnprintf(*text, length + 1u, format, list);
}

int asprintf(char **text, const char *format, ...) { FORWARD(format, vasprintf(text, format, list)); }
