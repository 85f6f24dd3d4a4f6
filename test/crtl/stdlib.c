/* Numbers from text, the heap, sorting, random numbers, the environment and the end of a program. */
/* test: status 3 */
#define _GNU_SOURCE
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (int)(sizeof array / sizeof *array)

static void integers(void) {
    static const struct {
        const char *text;
        int base;
    } cases[] = {
        {" \t-42x", 10}, {"+0x1fG", 0}, {"0x", 16}, {"0779", 0}, {"zZ", 36}, {"102", 2}, {"-", 10}, {"", 0},
        {"9223372036854775807", 10}, {"9223372036854775808", 10}, {"-9223372036854775808", 10},
        {"-9223372036854775809", 10}, {"18446744073709551616", 10}, {"ffffffffffffffff", 16},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char *end;
        errno = 0;
        long long n = strtoll(cases[i].text, &end, cases[i].base);
        printf("%lld %d %d, ", n, (int)(end - cases[i].text), errno == ERANGE);
        errno = 0;
        unsigned long long u = strtoull(cases[i].text, NULL, cases[i].base);
        printf("%llu %d\n", u, errno == ERANGE);
    }
    const char *huge = "99999999999999999999";
    printf("%d %d\n", strtol(huge, NULL, 10) == LONG_MAX, strtoul(huge, NULL, 10) == ULONG_MAX);
    printf("%d %ld %lld %jd\n", atoi(" 12a"), atol("-7"), atoll("5000000000"), strtoimax("-0x10", NULL, 0));
    printf("%d %d %lld %lld\n", div(-7, 2).quot, div(-7, 2).rem, lldiv(1LL << 40, -3).quot, llabs(-(1LL << 40)));
}

static void reals(void) {
    static const char *const texts[] = {
        "0.1", "-0", "1e23", "9007199254740993", "9007199254740993.00000000000000000001", "1.7976931348623158e308",
        "1.8e308", "2.2250738585072011e-308", "2.4703282292062327e-324", "2.4703282292062328e-324", "1e-99999999999",
        "0x1.00000000000008p0", "0x1.000000000000081p0", "0x.8p-1073", "0xg", "1e+", ".e1", "1.00000005960464478",
        "InFiNiTy", "-infin", "nan(1)", "nan(",
    };
    for (int i = 0; i < COUNT(texts); i++) {
        char *end;
        errno = 0;
        double x = strtod(texts[i], &end);
        printf("%a %d %d ", x, (int)(end - texts[i]), errno == ERANGE);
        printf("%a\n", strtof(texts[i], NULL));
    }
}

static void heap(void) {
    volatile size_t huge = SIZE_MAX - 8;
    char *block = calloc(100, 3);
    int zeros = block[0] == 0 && block[299] == 0;
    block = realloc(strcpy(block, "kept"), 300000);
    void *volatile refused[] = {malloc(huge), calloc(huge / 2, 4), reallocarray(NULL, huge, huge)};
    printf("%d %s %d %d\n", zeros, block, !refused[0] && !refused[1] && !refused[2], errno == ENOMEM);
    free(block);
    free(NULL);
    for (size_t alignment = 8; alignment <= 4096; alignment *= 8) {
        void *other;
        block = aligned_alloc(alignment, alignment);
        int error = posix_memalign(&other, alignment, 1);
        printf("%d ", error + (int)((uintptr_t)block % alignment + (uintptr_t)other % alignment));
        block = realloc(strcpy(block, "moved"), 9000);
        puts(block);
        free(block);
        free(other);
    }
}

struct item {
    unsigned char key, order, padding;
};

static int by_key(const void *a, const void *b) { return ((const struct item *)a)->key - ((const struct item *)b)->key; }
static int by_sign(const void *a, const void *b, void *sign) { return *(int *)sign * (*(const int *)a - *(const int *)b); }

static void sorting(void) {
    struct item items[40];
    int numbers[500], sign = -1, misplaced = 0;
    srand(7);
    for (int i = 0; i < COUNT(items); i++)
        items[i] = (struct item){rand() % 8 * 2, i};
    qsort(items, COUNT(items), sizeof *items, by_key);
    for (int i = 0; i < COUNT(items); i++)
        printf("%d.%d ", items[i].key, items[i].order);
    for (int key = 0; key < 16; key++)
        putchar(bsearch(&(struct item){key}, items, COUNT(items), sizeof *items, by_key) ? 'y' : 'n');
    for (int i = 0; i < COUNT(numbers); i++)
        numbers[i] = i * 37 % COUNT(numbers);
    qsort_r(numbers, COUNT(numbers), sizeof *numbers, by_sign, &sign);
    for (int i = 0; i < COUNT(numbers); i++)
        misplaced += numbers[i] != COUNT(numbers) - 1 - i;
    printf("\n%d misplaced\n", misplaced);
}

static void random_numbers(void) {
    unsigned seed = 1;
    printf("%d ", rand());
    printf("%d ", rand_r(&seed));
    srandom(99);
    printf("%ld ", random());
    srand48(5);
    printf("%.17g ", drand48());
    printf("%ld ", lrand48());
    printf("%ld\n", mrand48());
}

static void environment(void) {
    static char entry[] = "PXX_TEST=put";
    putenv(entry);
    setenv("PXX_TEST", "not set", 0);
    puts(getenv("PXX_TEST"));
    setenv("PXX_TEST", "set", 1);
    puts(getenv("PXX_TEST"));
    unsetenv("PXX_TEST");
    printf("%d %d\n", !getenv("PXX_TEST"), setenv("a=b", "c", 1));
    printf("%s %s %d\n", setlocale(LC_ALL, NULL), localeconv()->decimal_point, !setlocale(LC_ALL, "no such"));
}

static void last(void) { printf("last, without a line break"); }
static void added_late(void) { puts("added late"); }
static void first(void) { atexit(added_late); }

int main(void) {
    printf("%d\n", rand());
    integers();
    reals();
    heap();
    sorting();
    random_numbers();
    environment();
    atexit(last);
    atexit(first);
    exit(3);
}
