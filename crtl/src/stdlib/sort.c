/* qsort is a merge sort, because programs have come to rely on the stable order that glibc's gives. */
#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

struct sorting {
    size_t size;
    int (*compare)(const void *, const void *);
    int (*compare_with)(const void *, const void *, void *); /* serves if compare is null */
    void *context;
    char *spare; /* room for all the items */
};

static inline bool in_order(const struct sorting *s, const char *a, const char *b) {
    return (s->compare ? s->compare(a, b) : s->compare_with(a, b, s->context)) <= 0;
}

static inline void copy_item(char *to, const char *from, size_t size) {
    if (size == 4)
        memcpy(to, from, 4);
    else if (size == 8)
        memcpy(to, from, 8);
    else
        memcpy(to, from, size);
}

/* The array is whole at every comparison: the standard wants both operands in it, and one may leave by a jump. */
static void merge(const struct sorting *s, char *items, char *middle, char *end) {
    size_t size = s->size;
    char *left = items, *right = middle, *to = s->spare;
    for (; left < middle && right < end; to += size) {
        bool from_left = in_order(s, left, right);
        copy_item(to, from_left ? left : right, size);
        left += from_left ? size : 0;
        right += from_left ? 0 : size;
    }
    if (left < middle)
        memmove(end - (middle - left), left, middle - left);
    memcpy(items, s->spare, to - s->spare);
}

static void merge_sort(const struct sorting *s, char *items, size_t count) {
    char *middle = items + count / 2 * s->size;
    if (count / 2 > 1)
        merge_sort(s, items, count / 2);
    if (count - count / 2 > 1)
        merge_sort(s, middle, count - count / 2);
    merge(s, items, middle, items + count * s->size);
}

static void swap_items(char *a, char *b, size_t size) {
    for (size_t i = 0; i < size; i++) {
        char byte = a[i];
        a[i] = b[i];
        b[i] = byte;
    }
}

static void sift_down(const struct sorting *s, char *items, size_t parent, size_t count) {
    while (parent < count / 2) {
        size_t child = 2 * parent + 1;
        if (child + 1 < count && in_order(s, items + child * s->size, items + (child + 1) * s->size))
            child++;
        if (in_order(s, items + child * s->size, items + parent * s->size))
            return;
        swap_items(items + parent * s->size, items + child * s->size, s->size);
        parent = child;
    }
}

/* For when there is no memory to merge in. */
static void heap_sort(const struct sorting *s, char *items, size_t count) {
    for (size_t parent = count / 2; parent-- > 0;)
        sift_down(s, items, parent, count);
    while (--count > 0) {
        swap_items(items, items + count * s->size, s->size);
        sift_down(s, items, 0, count);
    }
}

static void sort(struct sorting *s, void *items, size_t count) {
    if (count < 2)
        return;
    char room[1024];
    int error = errno;
    s->spare = count * s->size <= sizeof room ? room : malloc(count * s->size);
    errno = error;
    if (s->spare)
        merge_sort(s, items, count);
    else
        heap_sort(s, items, count);
    if (s->spare != room)
        free(s->spare);
}

void qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
    sort(&(struct sorting){size, compare}, items, count);
}

void qsort_r(void *items, size_t count, size_t size, int (*compare)(const void *, const void *, void *), void *context) {
    sort(&(struct sorting){size, NULL, compare, context}, items, count);
}

void *bsearch(const void *key, const void *items, size_t count, size_t size,
              int (*compare)(const void *, const void *)) {
    for (size_t low = 0, high = count; low < high;) {
        size_t middle = low + (high - low) / 2;
        char *item = (char *)items + middle * size;
        int order = compare(key, item);
        if (order == 0)
            return item;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}
