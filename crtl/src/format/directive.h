/* The parts of a directive that printf and scanf have in common. */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

#include "../forward.h"

/* glibc takes ll, L and q for one length, with integers and floats alike. */
enum length { PLAIN, CHAR, SHORT, LONG, LONGEST };

static inline bool is_digit(int c) { return c >= '0' && c <= '9'; }

/* Gives INT_MAX for anything greater. */
static inline int parse_number(const char **text) {
    int n = 0;
    for (; is_digit(**text); ++*text)
        n = n > (INT_MAX - (**text - '0')) / 10 ? INT_MAX : n * 10 + (**text - '0');
    return n;
}

/* Reads the 3$ of %3$d, and gives 0 if there is none. */
static inline int parse_position(const char **text) {
    const char *after = *text;
    int position = parse_number(&after);
    if (position == 0 || *after != '$')
        return 0;
    *text = after + 1;
    return position;
}

static inline enum length parse_length(const char **text) {
    switch (*(*text)++) {
    case 'h': return **text == 'h' ? (++*text, CHAR) : SHORT;
    case 'l': return **text == 'l' ? (++*text, LONGEST) : LONG;
    case 'L': case 'q': return LONGEST;
    case 'j': return sizeof(long) == 8 ? LONG : LONGEST;
    case 'z': case 'Z': case 't': return LONG;
    }
    --*text;
    return PLAIN;
}

static inline void store_integer(void *to, enum length length, unsigned long long value) {
    switch (length) {
    case PLAIN: *(int *)to = value; break;
    case CHAR: *(char *)to = value; break;
    case SHORT: *(short *)to = value; break;
    case LONG: *(long *)to = value; break;
    case LONGEST: *(long long *)to = value; break;
    }
}
