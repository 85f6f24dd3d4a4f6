/* The atomic built-ins that take their values by address, flags, and nand. */
#include <stdio.h>

#define ORDER __ATOMIC_SEQ_CST

typedef struct { short x, y; } point;

int main(void) {
    _Alignas(4) point shared = {1, 2};
    point mine = {3, 4}, old, guess = {0};
    __atomic_exchange(&shared, &mine, &old, ORDER);
    printf("%d %d ", old.y, __atomic_compare_exchange(&shared, &guess, &old, 0, ORDER, ORDER));
    printf("%d ", guess.x);
    printf("%d ", __atomic_compare_exchange(&shared, &guess, &old, 0, ORDER, ORDER));
    __atomic_load(&shared, &mine, ORDER);
    printf("%d\n", mine.x);

    float real = 0, wanted = 2.5, seen;
    __atomic_store(&real, &wanted, ORDER);
    __atomic_load(&real, &seen, ORDER);
    _Bool flag = 0;
    printf("%g %d ", seen, __atomic_test_and_set(&flag, ORDER));
    printf("%d ", __atomic_test_and_set(&flag, ORDER));
    __atomic_clear(&flag, ORDER);
    unsigned char bits = 0x3c;
    printf("%d %x ", flag, __atomic_fetch_nand(&bits, 0x0f, ORDER));
    printf("%x ", __atomic_nand_fetch(&bits, 0x11, ORDER));
    printf("%x %d %d\n", __atomic_add_fetch(&bits, 0x20, ORDER), __atomic_always_lock_free(4, 0), __atomic_always_lock_free(32, 0));
}
