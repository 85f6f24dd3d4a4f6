#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "heap.h"

void *(*__pxx_outer_block)(void *, _Bool);

static void *resize(void *block, size_t size) {
    block = size > PTRDIFF_MAX ? NULL : __pxx_resize(block, size);
    if (!block)
        errno = ENOMEM;
    return block;
}

/* Gives a size that no block can have if the product overflows. */
static size_t product(size_t count, size_t size) {
    return (count | size) >> 4 * sizeof size && size > 0 && count > SIZE_MAX / size ? SIZE_MAX : count * size;
}

void *malloc(size_t size) { return resize(NULL, size + (size == 0)); }

/* Clearing takes longer than the call does. */
__attribute__((noinline)) void *calloc(size_t count, size_t size) {
    void *block = malloc(product(count, size));
    return block ? memset(block, 0, count * size) : NULL;
}

void free(void *block) {
    char *outer = __pxx_outer_block ? __pxx_outer_block(block, 1) : NULL;
    __pxx_free(outer ? outer : block);
}

void *realloc(void *block, size_t size) {
    if (!block)
        return malloc(size);
    if (size == 0) {
        free(block);
        return NULL;
    }
    char *outer = __pxx_outer_block ? __pxx_outer_block(block, 0) : NULL;
    if (!outer)
        return resize(block, size);
    size_t old_size = outer + __pxx_block_size(outer) - (char *)block;
    void *moved = malloc(size);
    if (moved) {
        memcpy(moved, block, size < old_size ? size : old_size);
        free(block);
    }
    return moved;
}

void *reallocarray(void *block, size_t count, size_t size) { return realloc(block, product(count, size)); }
