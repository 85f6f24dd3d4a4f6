/* Blocks that need more alignment than the heap gives. A table by address tells them from the others. */
#include <errno.h>
#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>

#include "heap.h"

/* Stands just before an inner block. */
struct note {
    struct note *next;
    void *outer;
};

static struct note *buckets[1021];

static struct note **bucket_of(void *inner) { return &buckets[(uintptr_t)inner % (sizeof buckets / sizeof *buckets)]; }

static void *outer_block(void *inner, _Bool forget) {
    for (struct note **link = bucket_of(inner), *note; (note = *link); link = &note->next) {
        if (note + 1 == inner) {
            if (forget)
                *link = note->next;
            return note->outer;
        }
    }
    return NULL;
}

void *aligned_alloc(size_t alignment, size_t size) {
    if (alignment <= HEAP_ALIGNMENT)
        return malloc(size);
    if (alignment & (alignment - 1)) {
        errno = EINVAL;
        return NULL;
    }
    char *outer = malloc(size >= SIZE_MAX - alignment ? SIZE_MAX : size + alignment + 1);
    if (!outer)
        return NULL;
    char *inner = outer + alignment - (uintptr_t)outer % alignment;
    struct note *note = (struct note *)inner - 1;
    *note = (struct note){*bucket_of(inner), outer};
    *bucket_of(inner) = note;
    __pxx_outer_block = outer_block;
    return inner;
}

void *memalign(size_t alignment, size_t size) { return aligned_alloc(alignment, size); }

int posix_memalign(void **block, size_t alignment, size_t size) {
    if (alignment < sizeof(void *) || (alignment & (alignment - 1)))
        return EINVAL;
    void *made = aligned_alloc(alignment, size);
    if (!made)
        return ENOMEM;
    *block = made;
    return 0;
}
