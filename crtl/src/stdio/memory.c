/* Streams on memory: of a fixed size from fmemopen, and growing from open_memstream. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

#include "../os/kernel.h"
#include "stream.h"

struct memory {
    char *bytes;
    size_t at, length, capacity;
    char **shown_bytes; /* these two are the program's variables, if the memory grows */
    size_t *shown_length;
};

static void show(struct memory *m) {
    if (m->shown_bytes) {
        *m->shown_bytes = m->bytes;
        *m->shown_length = m->at;
    }
}

/* Makes room for so many bytes and a null, if the memory can grow. */
static void reserve(struct memory *m, size_t length) {
    char *grown = m->shown_bytes && length >= m->capacity ? realloc(m->bytes, 2 * length) : NULL;
    if (grown) {
        memset(grown + m->capacity, 0, 2 * length - m->capacity);
        m->bytes = grown;
        m->capacity = 2 * length;
    }
}

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

static ssize_t read_memory(FILE *f, void *to, size_t count) {
    struct memory *m = f->state;
    count = m->at < m->length ? smaller(count, m->length - m->at) : 0;
    memcpy(to, m->bytes + m->at, count);
    m->at += count;
    return count;
}

static ssize_t write_memory(FILE *f, const void *from, size_t count) {
    struct memory *m = f->state;
    if (f->appends)
        m->at = m->length;
    reserve(m, m->at + count);
    if ((count = smaller(count, m->capacity - m->at)) == 0)
        return __pxx_fail(ENOSPC);
    memcpy(m->bytes + m->at, from, count);
    if ((m->at += count) > m->length) {
        m->length = m->at;
        if (m->length < m->capacity || !f->readable)
            m->bytes[smaller(m->length, m->capacity - 1)] = 0;
    }
    show(m);
    return count;
}

static off_t seek_memory(FILE *f, off_t offset, int origin) {
    struct memory *m = f->state;
    offset += origin == SEEK_SET ? 0 : origin == SEEK_CUR ? m->at : m->length;
    if (offset >= 0)
        reserve(m, offset);
    if (offset < 0 || offset > (off_t)m->capacity)
        return __pxx_fail(EINVAL);
    m->at = offset;
    show(m);
    return offset;
}

static int close_memory(FILE *f) {
    struct memory *m = f->state;
    if (m->shown_bytes && m->at < m->capacity)
        m->bytes[m->at] = 0;
    free(m);
    return 0;
}

/* Null bytes stand for a block that lives as long as the stream. */
static FILE *open_memory(struct memory initial, int flags) {
    static const struct device device = {read_memory, write_memory, seek_memory, close_memory};
    struct memory *m = calloc(1, sizeof *m + (initial.bytes ? 0 : initial.capacity));
    FILE *f = m ? __pxx_new_stream(&device, -1, flags) : NULL;
    if (!f) {
        free(m);
        return NULL;
    }
    *m = initial;
    if (!m->bytes)
        m->bytes = (char *)(m + 1);
    f->state = m;
    show(m);
    return f;
}

FILE *fmemopen(void *bytes, size_t size, const char *mode) {
    int flags = __pxx_open_flags(mode);
    if (flags < 0)
        return NULL;
    struct memory m = {.bytes = bytes, .capacity = size, .length = *mode == 'r' ? size : 0};
    if (bytes && *mode == 'a')
        m.at = m.length = strnlen(bytes, size);
    if (bytes && size > 0 && *mode == 'w' && (flags & O_RDWR))
        *m.bytes = 0;
    return open_memory(m, flags);
}

FILE *open_memstream(char **bytes, size_t *length) {
    struct memory m = {.bytes = calloc(1, 1), .capacity = 1, .shown_bytes = bytes, .shown_length = length};
    FILE *f = m.bytes ? open_memory(m, O_WRONLY) : NULL;
    if (!f)
        free(m.bytes);
    return f;
}
