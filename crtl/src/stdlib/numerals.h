/* Characters in numbers, for strtol, strtod and scanf. */
#pragma once

static inline _Bool is_space(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

/* Makes a letter lower-case, and nothing else a letter. */
static inline int folded(int c) { return c | 0x20; }

/* Gives 36 for what is a digit in no base. */
static inline int digit_value(int c) {
    return c >= '0' && c <= '9' ? c - '0' : folded(c) >= 'a' && folded(c) <= 'z' ? folded(c) - 'a' + 10 : 36;
}

static inline const char *skip_spaces(const char *text) {
    while (is_space(*text))
        text++;
    return text;
}

/* Passes a sign, and tells whether it was a minus. */
static inline _Bool take_sign(const char **text) { return (**text == '+' || **text == '-') && *(*text)++ == '-'; }

static inline _Bool has_hex_prefix(const char *text) { return text[0] == '0' && folded(text[1]) == 'x'; }
