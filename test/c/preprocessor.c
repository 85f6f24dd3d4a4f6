#include <stdio.h>
#include "parts/once.h"
#include "parts/once.h"
#define HEADER(name) <name.h>
#include HEADER(stddef)

#define TEXT_(...) #__VA_ARGS__
#define TEXT(...) TEXT_(__VA_ARGS__)
#define SHOW(...) puts(TEXT(__VA_ARGS__))

#define self self + 1
#define ping pong !
#define pong ping ?
#define apply(f, x) f(x)
#define twice(x) x x
#define join(a, b) a##b
#define join3(a, b, c) a##b##c
#define empty
#define later twice
#define open(x) x * close
#define close(x) open(x)
#define comma(format, ...) f(format, ##__VA_ARGS__)
#define named(args...) g(0, ##args)
#define optional(a, ...) h(a __VA_OPT__(, [__VA_ARGS__]))
#define hashes # ## #
#define nothing()
#define spl\
iced 4\
2

#if (2 || 1 / 0) && !(0 && 1 / 0) && (1 ? 2 : 1 / 0) && -1 > 0u && -1 < 0 && 'a' == 97 && (-8 >> 1) == -4
#define ARITHMETIC "right"
#elif 1 / 0
#endif
#define HAS_PING defined(ping)
#if 0
# if don't
#  error skipped /* a comment
#endif that hides a directive */
# else
# endif
#elif HAS_PING && !defined nowhere && undeclared == 0 && 0xFFFFFFFFFFFFFFFF == -1
#define GROUP 2
#else
#define GROUP 3
#endif

%:define DIGRAPH(a) %:a

int main(void)
{
    SHOW(self, ping, pong, apply(twice, self));
    SHOW(apply(twice, 1 empty) later (3) later);
    SHOW(join(, ) join(a, ) join(, b) join(1, e3) join(<, <=) join3(, , c) join3(a, , c) join(pi, ng));
    SHOW(open(2)(9));
    SHOW(comma(1) comma(1, ) comma(1, 2, 3) named() named(4, 5));
    SHOW(optional(1) optional(1, empty) optional(1, 2, 3));
    SHOW(hashes [empty] [ empty] [nothing()] spliced);
    puts(TEXT_(  a   "b\n"  '\''
               c/**/d  ));
    puts(ARITHMETIC " " TEXT(GROUP) " " DIGRAPH(<:));
    printf("%d %d %d\n", __LINE__, included_once, __COUNTER__ + __COUNTER__);
#pragma push_macro("GROUP")
#undef GROUP
    SHOW(GROUP);
    _Pragma("pop_macro(\"GROUP\")")
    SHOW(GROUP);
#if __has_include("parts/once.h") && !__has_include(<no/such.h>) && __has_builtin(__builtin_expect) && __has_attribute(packed)
    puts("found");
#endif
#line 700 "other.y"
    printf("%s:%d\n", __FILE__, __LINE__);
    return twice(
#ifdef ping
        +0
#endif
    );
}
