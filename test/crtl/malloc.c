/* Blocks of all sizes and alignments come, go and change in a random order, and keep their bytes. */
#include <errno.h>
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 700, STEPS = 30000 };

static struct {
    unsigned char *bytes;
    size_t size;
} slots[SLOTS];

static uint32_t next(void) {
    static uint64_t state = 1;
    return (state = state * 6364136223846793005u + 1442695040888963407u) >> 33;
}

static int holds(const unsigned char *bytes, size_t size, unsigned char value) {
    return size == 0 || (bytes[0] == value && memcmp(bytes, bytes + 1, size - 1) == 0);
}

int main(void) {
    int spoiled = 0, misaligned = 0;
    for (int step = 0; step < STEPS; step++) {
        int i = next() % SLOTS, bits = next() % 200 ? next() % 14 : 14 + next() % 8;
        size_t size = 1 + next() % (1 << bits), alignment = (size_t)16 << next() % 10;
        spoiled += !holds(slots[i].bytes, slots[i].size, i);
        int action = next() % 4;
        if (action == 0) {
            slots[i].bytes = realloc(slots[i].bytes, size);
            spoiled += !holds(slots[i].bytes, size < slots[i].size ? size : slots[i].size, i);
        } else {
            free(slots[i].bytes);
            slots[i].bytes = action == 1 ? malloc(size) : action == 2 ? calloc(size, 1) : memalign(alignment, size);
            spoiled += action == 2 && !holds(slots[i].bytes, size, 0);
            misaligned += action == 3 && (uintptr_t)slots[i].bytes % alignment;
        }
        spoiled += malloc_usable_size(slots[i].bytes) < size;
        memset(slots[i].bytes, i, slots[i].size = size);
    }
    printf("spoiled %d, misaligned %d\n", spoiled, misaligned);

    volatile size_t huge = SIZE_MAX - 100;
    void *refused[] = {malloc(huge), calloc(huge, 4), realloc(slots[0].bytes, huge), aligned_alloc(4096, huge)};
    for (int i = 0; i < 4; i++)
        printf("refused %d\n", !refused[i] && errno == ENOMEM);
    for (int i = 0; i < SLOTS; i++)
        free(slots[i].bytes);
    return 0;
}
