#include <limits.h>
#include <float.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define TYPE(x) _Generic((x), int: "int", unsigned: "unsigned", int64_t: "i64", uint64_t: "u64", float: "float", \
                         double: "double", long double: "long double", char *: "string", default: "other")
#define UNITS(s) do { for (size_t i = 0; i < sizeof s / sizeof *s; i++) printf("%x ", (unsigned)s[i]); puts(""); } while (0)

int größe = 3;

int main(void)
{
    printf("%s %s %s %s %s\n", TYPE(2147483647), TYPE(2147483648), TYPE(0x80000000), TYPE(0x100000000), TYPE(1u));
    printf("%s %s %s\n", TYPE(0x8000000000000000), TYPE(4294967296u), TYPE(INT64_MIN));
    printf("%s %s %s %s %s\n", TYPE(1.f), TYPE(1e3), TYPE(.5L), TYPE('a'), TYPE("a"));
    printf("%d %d %d %llu\n", 0777, 0b101, 0XfF, ULLONG_MAX);
    printf("%a %a %a %a\n", 0x1.8p1, 0.1f, 1e-320, 16777217.0f);
    printf("%g %g %g %g\n", FLT_MAX, FLT_EPSILON, DBL_MIN, DBL_MAX);
    printf("%d %d %d %d %d\n", '\n', '\e', '\101', (unsigned char)'\xff', 'ab');
    printf("%x %x %x\n", (unsigned)L'é', u'\u20ac', U'😀');
    UNITS(u"a😀\xffff");
    UNITS(U"é" "\U0001F600");
    UNITS(L"é\0z");
    printf("%s %d %d\n", u8"\u00e9" "\x41" "1", (int)sizeof "a\0b", gr\u00f6\u00dfe);
    printf("%s %d\n", __func__, (int)sizeof __func__);
}
