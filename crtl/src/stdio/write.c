#include <string.h>

#include "stream.h"

static size_t put_buffered(FILE *f, const unsigned char *bytes, size_t count) {
    if (f->write_at && count > (size_t)(f->buffer + BUFFER_SIZE - f->write_at) && !__pxx_drain(f))
        return 0;
    if (!f->write_at && !__pxx_start_writing(f))
        return 0;
    if (count >= BUFFER_SIZE && f->write_at == f->buffer)
        return __pxx_write_through(f, bytes, count);
    memcpy(f->write_at, bytes, count);
    f->write_at += count;
    return count;
}

static size_t put(FILE *f, const void *from, size_t count) {
    const unsigned char *bytes = from;
    if (!f->write_at && !__pxx_start_writing(f))
        return 0;
    size_t urgent = f->buffering == _IOFBF ? 0 : count;
    while (f->buffering == _IOLBF && urgent > 0 && bytes[urgent - 1] != '\n')
        urgent--;
    if (urgent > 0 && (put_buffered(f, bytes, urgent) < urgent || !__pxx_drain(f)))
        return 0;
    return urgent + put_buffered(f, bytes + urgent, count - urgent);
}

size_t fwrite(const void *items, size_t size, size_t count, FILE *f) {
    size_t total = size * count;
    if (total == 0)
        return 0;
    size_t done = put(f, items, total);
    return done == total ? count : done / size;
}

static int put_slowly(unsigned char byte, FILE *f) { return put(f, &byte, 1) == 1 ? byte : EOF; }

int fputc(int c, FILE *f) { return f->write_at < f->write_end ? *f->write_at++ = c : put_slowly(c, f); }
int putc(int c, FILE *f) { return fputc(c, f); }
int putchar(int c) { return fputc(c, stdout); }

int fputs(const char *text, FILE *f) {
    size_t length = strlen(text);
    return put(f, text, length) == length ? 1 : EOF;
}

int puts(const char *text) {
    size_t length = strlen(text);
    return put(stdout, text, length) == length && fputc('\n', stdout) != EOF ? (int)length + 1 : EOF;
}
