/* The heap is System's. Its blocks are aligned to 16 bytes; one that needs more lies inside a larger one. */
#pragma once

#include <stddef.h>

enum { HEAP_ALIGNMENT = 16 };

void *__pxx_resize(void *block, size_t size);
void __pxx_free(void *block);
size_t __pxx_block_size(void *block);

/* Null until there is an inner block. Gives the block around one, or null, and may forget it. */
extern void *(*__pxx_outer_block)(void *inner, _Bool forget);
