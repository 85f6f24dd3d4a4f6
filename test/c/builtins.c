#include <limits.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define OVERFLOW(op, type, a, b) do { \
        type result; \
        int overflows = __builtin_##op##_overflow(a, b, &result); \
        printf("%d:%lld ", overflows, (long long)result); \
    } while (0)

struct table { int head; struct { short key, value; } rows[4]; };

/* The library defines such functions by their built-in forms. */
long long llabs(long long n) { return __builtin_llabs(n); }

static void count_bits(unsigned x, unsigned long long y)
{
    printf("%d %d %d %d %d %d\n", __builtin_clz(x), __builtin_ctz(x), __builtin_popcount(x), __builtin_parity(x),
           __builtin_ffs(x), __builtin_clrsb(x));
    printf("%d %d %d %d\n", __builtin_clzll(y), __builtin_ctzll(y), __builtin_popcountll(y), __builtin_ffsll(y - y));
    printf("%x %x %llx\n", __builtin_bswap16(x), __builtin_bswap32(x), (unsigned long long)__builtin_bswap64(y));
}

static void classify(double x)
{
    printf("%d %d %d %d %d %d %d\n", __builtin_isnan(x), __builtin_isinf_sign(x), __builtin_isfinite(x),
           __builtin_isnormal(x), !!__builtin_signbit(x), __builtin_fpclassify(0, 1, 2, 3, 4, x),
           __builtin_isunordered(x, 1.0) + 2 * __builtin_islessgreater(x, 0.0));
}

int main(void)
{
    static const int folded[] = { __builtin_popcount(0xF0F), __builtin_clz(1), __builtin_bswap16(0x102), __builtin_strlen("abc") };
    printf("%d %d %d %d\n", folded[0], folded[1], folded[2], folded[3]);
    count_bits(0x12340, 0xF00000000100);
    count_bits(0xFFFFFFFE, -1);
    classify(-0.0);
    classify(1e-310);
    classify(-__builtin_inf());
    classify(__builtin_nan(""));
    classify(2);

    OVERFLOW(add, int, INT_MAX, 1);
    OVERFLOW(add, unsigned, -1, 1);
    OVERFLOW(sub, unsigned long long, 1, 2);
    OVERFLOW(sub, signed char, -100, 28u);
    OVERFLOW(mul, long long, LLONG_MIN, -1);
    OVERFLOW(mul, long long, -3037000499, 3037000499);
    OVERFLOW(mul, unsigned long long, ULLONG_MAX, ULLONG_MAX);
    OVERFLOW(umul, unsigned, 65536, 65535);
    OVERFLOW(saddll, long long, LLONG_MAX, 0);

    int index = 2;
    printf("\n%d %d %d %d\n", (int)offsetof(struct table, rows[index].value), __builtin_constant_p(3 * 4),
           __builtin_types_compatible_p(const int, int32_t), __builtin_types_compatible_p(char *, const char *));
    printf("%s %ld %d %g\n", __builtin_choose_expr(1, "chosen", 0), __builtin_expect(index, 0), __builtin_abs(-index),
           __builtin_fabs(-1.5 * index));

    printf("%lld %g\n", llabs(-index), __builtin_sqrt(6.25));

    char buffer[8];
    __builtin_memset(buffer, 0, sizeof buffer);
    __builtin_printf("%s\n", (char *)__builtin_memcpy(buffer, "copied", 4));

    _Atomic int atomic = 5;
    long long word = 1, expected = 7;
    atomic *= 3;
    printf("%d\n", atomic++);
    printf("%d %lld\n", atomic, __sync_fetch_and_add(&word, 2));
    printf("%d\n", __atomic_compare_exchange_n(&word, &expected, 9, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST));
    printf("%d\n", __sync_bool_compare_and_swap(&word, expected, 10));
    printf("%lld\n", __atomic_exchange_n(&word, 4, __ATOMIC_SEQ_CST));
    printf("%lld\n", __atomic_or_fetch(&word, 3, __ATOMIC_RELAXED));
}
