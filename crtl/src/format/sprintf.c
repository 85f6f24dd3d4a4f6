#include <stdint.h>
#include <stdio.h>

#include "engine.h"

int vsnprintf(char *text, size_t size, const char *format, va_list list) {
    size_t room = size == 0 ? 0 : size - 1;
    if (room > SIZE_MAX - (size_t)text)
        room = SIZE_MAX - (size_t)text;
    struct sink s = {text, text, (char *)((size_t)text + room)};
    int length = __pxx_format(&s, format, list);
    if (size > 0)
        *s.at = 0;
    return length;
}

int vsprintf(char *text, const char *format, va_list list) { return vsnprintf(text, SIZE_MAX, format, list); }
int snprintf(char *text, size_t size, const char *format, ...) { FORWARD(format, vsnprintf(text, size, format, list)); }
int sprintf(char *text, const char *format, ...) { FORWARD(format, vsnprintf(text, SIZE_MAX, format, list)); }
