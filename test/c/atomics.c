/* The operations of stdatomic.h, on objects of each width and among neighbours that must not change. */
#include <stdatomic.h>
#include <stdio.h>

#define EXERCISE(Type)                                                                   \
    for (int i = 0; i < 4; i++) {                                                        \
        _Atomic Type row[] = {1, 2, 3, 4};                                               \
        Type expected = 9;                                                               \
        printf("%d ", (int)atomic_fetch_sub(&row[i], 7));                                \
        printf("%d ", atomic_compare_exchange_strong(&row[i], &expected, 5));            \
        printf("%d ", atomic_compare_exchange_strong(&row[i], &expected, -100));         \
        printf("%d ", (int)atomic_fetch_xor_explicit(&row[i], 3, memory_order_relaxed)); \
        printf("%d ", (int)(row[i] *= 3));                                               \
        printf("%d: ", (int)atomic_exchange(&row[i], -1));                               \
        printf("%d %d %d %d\n", (int)row[0], (int)row[1], (int)row[2], (int)row[3]);     \
    }

int main(void) {
    EXERCISE(signed char)
    EXERCISE(unsigned char)
    EXERCISE(short)
    EXERCISE(unsigned short)
    EXERCISE(int)

    static atomic_flag flag = ATOMIC_FLAG_INIT;
    printf("%d ", atomic_flag_test_and_set(&flag));
    printf("%d ", atomic_flag_test_and_set(&flag));
    atomic_flag_clear(&flag);
    printf("%d\n", atomic_flag_test_and_set(&flag));

    _Atomic float real;
    const char *_Atomic text;
    atomic_init(&real, 1.5f);
    atomic_store(&text, "old");
    atomic_thread_fence(memory_order_seq_cst);
    printf("%g %s ", atomic_load(&real), atomic_exchange(&text, "new"));
    printf("%s %d\n", text, atomic_is_lock_free(&text));
    return 0;
}
