/* The engine of the printf family. It writes into a sink, and knows nothing of streams. */
#pragma once

#include "directive.h"

/* When the room from start to end is full, it is handed to deliver. Without that, the rest is only counted. */
struct sink {
    char *start, *at, *end;
    bool (*deliver)(void *receiver, const char *bytes, size_t count);
    void *receiver;
    unsigned long long total;
    bool failed;
};

struct directive {
    bool left, plus, space, alternate, zeros;
    int width, precision; /* the precision is negative if there is none */
    int position, width_position, precision_position; /* of the arguments, from 1; 0 without a star */
    enum length length;
    char conversion;
};

/* Gives what printf does. */
int __pxx_format(struct sink *, const char *format, va_list);
void __pxx_format_float(struct sink *, struct directive *, double);

void __pxx_emit(struct sink *, const char *bytes, size_t count);
void __pxx_repeat(struct sink *, char byte, long long count);

/* Writes what precedes a body of this length: spaces, the sign, the prefix and zeros. Gives the spaces to follow it. */
long long __pxx_open_field(struct sink *, const struct directive *, char sign, const char *prefix, long long length);

static inline char sign_of(const struct directive *d, bool negative) {
    return negative ? '-' : d->plus ? '+' : d->space ? ' ' : 0;
}

static inline const char *digits_of(const struct directive *d) {
    return d->conversion < 'a' ? "0123456789ABCDEF" : "0123456789abcdef";
}
