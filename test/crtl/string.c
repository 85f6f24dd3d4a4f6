/* The string functions on seeded text at every alignment. Each prints a hash of all that it gave and wrote. */
#define _GNU_SOURCE
#include <alloca.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROOM = 200, ROUNDS = 1500 };

static char first[ROOM], second[ROOM], *a, *b;
static size_t n;
static int c;
static uint32_t seed, hash;

static uint32_t below(uint32_t limit) { return ((seed = seed * 1664525 + 1013904223) >> 8) % limit; }
static void mix(int32_t value) { hash = (hash ^ value) * 16777619 + (hash >> 15); }
static int sign(int x) { return (x > 0) - (x < 0); }
static int at(const void *found) { return found ? (int)((const char *)found - first) : -1; }

/* b is often a piece of a, so that searches and comparisons go some way. */
static void prepare(void) {
    static const char letters[] = "aaaabAB\x80\xff\x01";
    uint32_t variety = 4 + below(7);
    for (int i = 0; i < ROOM; i++)
        first[i] = letters[below(variety)], second[i] = letters[below(variety)];
    a = first + below(16), b = second + below(16);
    a[below(70)] = 0;
    for (uint32_t i = 0, start = below(2) * below(30), common = below(70); i < common; i++)
        b[i] = a[start + i];
    b[below(1 + below(70))] = 0;
    n = below(80), c = letters[below(sizeof letters)];
}

static int freed(char *copy) {
    strcpy(a, copy);
    free(copy);
    return 0;
}

static int tokens(void) {
    int sum = 0;
    for (char *token = strtok(a, "bB"); token; token = strtok(NULL, "b"))
        sum = sum * 3 % 10007 + at(token);
    return sum;
}

static int fields(void) {
    int sum = 0;
    for (char *rest = a; rest;)
        sum = sum * 3 % 10007 + at(strsep(&rest, "bB"));
    return sum;
}

static void check(const char *name, int (*call)(void)) {
    seed = hash = 1;
    for (int round = 0; round < ROUNDS; round++) {
        prepare();
        mix(call());
        for (int i = 0; i < ROOM; i++)
            mix((unsigned char)first[i]);
    }
    printf("%s %08x\n", name, (unsigned)hash);
}

#define CALLS(X)                                                                                                   \
    X(memcpy, at(memcpy(a, b, n))) X(memmove, at(memmove(a, first + 8, n))) X(memset, at(memset(a, c, n)))         \
    X(memcmp, sign(memcmp(a, b, n))) X(memchr, at(memchr(a, c, n))) X(memrchr, at(memrchr(a, c, n)))               \
    X(mempcpy, at(mempcpy(a, b, n))) X(memccpy, at(memccpy(a, b, c, n))) X(memmem, at(memmem(a, n, b, strlen(b)))) \
    X(rawmemchr, at(rawmemchr(a, 0))) X(strlen, strlen(a)) X(strnlen, strnlen(a, n)) X(strcpy, at(strcpy(a, b)))   \
    X(stpcpy, at(stpcpy(a, b))) X(strncpy, at(strncpy(a, b, n))) X(stpncpy, at(stpncpy(a, b, n)))                  \
    X(strcat, at(strcat(a, b))) X(strncat, at(strncat(a, b, n))) X(strcmp, sign(strcmp(a, b)))                     \
    X(strncmp, sign(strncmp(a, b, n))) X(strcoll, sign(strcoll(a, b))) X(strxfrm, strxfrm(a, b, 80))               \
    X(strcasecmp, sign(strcasecmp(a, b))) X(strncasecmp, sign(strncasecmp(a, b, n))) X(strchr, at(strchr(a, c)))   \
    X(strrchr, at(strrchr(a, c))) X(strchrnul, at(strchrnul(a, c))) X(strstr, at(strstr(a, b)))                    \
    X(strcasestr, at(strcasestr(a, b))) X(strspn, strspn(a, b)) X(strcspn, strcspn(a, b))                          \
    X(strpbrk, at(strpbrk(a, b))) X(strdup, freed(strdup(b))) X(strndup, freed(strndup(b, n)))                     \
    X(strtok, tokens()) X(strsep, fields()) X(bcmp, !bcmp(a, b, n)) X(bcopy, (bcopy(b, a, n), 0))                  \
    X(bzero, (bzero(a, n), 0)) X(explicit_bzero, (explicit_bzero(a, n), 0)) X(index, at(index(a, c)))              \
    X(rindex, at(rindex(a, c))) X(ffs, ffs(n) + ffsl(n) + ffsll((long long)n << 40))

#define DEFINE(name, call) \
    static int try_##name(void) { return call; }
#define CHECK(name, call) check(#name, try_##name);

CALLS(DEFINE)

/* Trying every start in turn would take minutes. */
static void repetitive_search(void) {
    enum { LONG = 1000000, SHORT = 200000 };
    char *text = memset(calloc(LONG + 1, 1), 'a', LONG), *wanted = memset(alloca(SHORT + 1), 'a', SHORT);
    strcpy(wanted + SHORT - 1, "b");
    printf("%d ", !strstr(text, wanted));
    text[LONG - 1] = 'b';
    printf("%d\n", (int)(strstr(text, wanted) - text));
    free(text);
}

int main(void) {
    CALLS(CHECK)
    repetitive_search();
    return 0;
}
