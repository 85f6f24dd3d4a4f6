/* The heap is System's. */
#include <errno.h>
#include <malloc.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

void *__pxx_allocate(size_t size);
void *__pxx_allocate_zeroed(size_t size);
void *__pxx_allocate_aligned(size_t size, size_t alignment);
void *__pxx_resize(void *block, size_t size);
void __pxx_free(void *block);
size_t __pxx_block_size(void *block);

static void *granted(void *block) {
    if (!block)
        errno = ENOMEM;
    return block;
}

/* Gives a size that no block can have if the product overflows. */
static size_t product(size_t count, size_t size) {
    return (count | size) >> 4 * sizeof size && size > 0 && count > SIZE_MAX / size ? SIZE_MAX : count * size;
}

void *malloc(size_t size) { return granted(__pxx_allocate(size)); }
void *calloc(size_t count, size_t size) { return granted(__pxx_allocate_zeroed(product(count, size))); }
void free(void *block) { __pxx_free(block); }

void *realloc(void *block, size_t size) {
    void *resized = __pxx_resize(block, size);
    return block && size == 0 ? NULL : granted(resized);
}

void *reallocarray(void *block, size_t count, size_t size) { return realloc(block, product(count, size)); }
size_t malloc_usable_size(void *block) { return block ? __pxx_block_size(block) : 0; }

void *aligned_alloc(size_t alignment, size_t size) {
    if (alignment > _Alignof(max_align_t) && (alignment & (alignment - 1))) {
        errno = EINVAL;
        return NULL;
    }
    return granted(__pxx_allocate_aligned(size, alignment));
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
