#include <stdio.h>

#include "engine.h"

static bool to_stream(void *f, const char *bytes, size_t count) { return fwrite(bytes, 1, count, f) == count; }

/* Collecting the text first also makes one write of a message to an unbuffered stream. */
int vfprintf(FILE *f, const char *format, va_list list) {
    char room[1024];
    struct sink s = {room, room, room + sizeof room, to_stream, f};
    return __pxx_format(&s, format, list);
}

int vprintf(const char *format, va_list list) { return vfprintf(stdout, format, list); }
int fprintf(FILE *f, const char *format, ...) { FORWARD(format, vfprintf(f, format, list)); }
int printf(const char *format, ...) { FORWARD(format, vfprintf(stdout, format, list)); }
