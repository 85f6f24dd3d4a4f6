#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>

#include "numerals.h"

/* greatest is that of the result's type. */
static unsigned long long parse(const char *text, char **end, int base, unsigned long long greatest, bool is_signed) {
    if (base < 0 || base == 1 || base > 36) {
        errno = EINVAL;
        return 0;
    }
    const char *at = skip_spaces(text);
    bool negative = take_sign(&at), overflow = false;
    if ((base == 0 || base == 16) && has_hex_prefix(at) && digit_value(at[2]) < 16) {
        at += 2;
        base = 16;
    } else if (base == 0) {
        base = *at == '0' ? 8 : 10;
    }
    const char *first = at;
    unsigned long long n = 0, limit = greatest + (is_signed && negative);
    for (int digit; (digit = digit_value(*at)) < base; at++) {
        overflow |= n >= LONG_MAX / 64 && n > (limit - digit) / base;
        n = n * base + digit;
    }
    if (end)
        *end = (char *)(at == first ? text : at);
    if (overflow) {
        errno = ERANGE;
        return is_signed && negative ? -limit : limit;
    }
    return negative ? -n : n;
}

long strtol(const char *text, char **end, int base) { return parse(text, end, base, LONG_MAX, true); }
long long strtoll(const char *text, char **end, int base) { return parse(text, end, base, LLONG_MAX, true); }
intmax_t strtoimax(const char *text, char **end, int base) { return strtoll(text, end, base); }

unsigned long strtoul(const char *text, char **end, int base) { return parse(text, end, base, ULONG_MAX, false); }
unsigned long long strtoull(const char *text, char **end, int base) { return parse(text, end, base, ULLONG_MAX, false); }
uintmax_t strtoumax(const char *text, char **end, int base) { return strtoull(text, end, base); }

int atoi(const char *text) { return strtol(text, NULL, 10); }
long atol(const char *text) { return strtol(text, NULL, 10); }
long long atoll(const char *text) { return strtoll(text, NULL, 10); }
