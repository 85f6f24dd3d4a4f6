#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "../os/kernel.h"
#include "stream.h"

/* Reads from the device, once the buffer is empty. */
static size_t receive(FILE *f, unsigned char *to, size_t count) {
    if (f->ended || !__pxx_start_reading(f))
        return 0;
    ssize_t got = f->device->read(f, to, to == f->buffer && f->buffering == _IONBF ? 1 : count);
    f->ended = got == 0;
    f->failed |= got < 0;
    return got < 0 ? 0 : got;
}

int __pxx_refill(FILE *f) {
    size_t got = receive(f, f->buffer, BUFFER_SIZE);
    if (got == 0)
        return EOF;
    f->read_end += got;
    return *f->read_at;
}

int fgetc(FILE *f) { return f->read_at < f->read_end || __pxx_refill(f) != EOF ? *f->read_at++ : EOF; }
int getc(FILE *f) { return fgetc(f); }
int getchar(void) { return fgetc(stdin); }

int ungetc(int c, FILE *f) {
    if (c == EOF || (!f->read_at && !__pxx_start_reading(f)) || f->read_at == f->buffer - PUSHBACK_SIZE)
        return EOF;
    f->ended = false;
    return *--f->read_at = c;
}

/* How many buffered bytes there are, up to a limit. */
static size_t available(FILE *f, size_t limit) {
    size_t count = f->read_end - f->read_at;
    return count < limit ? count : limit;
}

static size_t take(FILE *f, void *to, size_t count) {
    memcpy(to, f->read_at, count);
    f->read_at += count;
    return count;
}

size_t fread(void *items, size_t size, size_t count, FILE *f) {
    unsigned char *to = items;
    size_t total = size * count, done = 0, got = 1;
    for (; done < total && got > 0; done += got) {
        size_t wanted = total - done;
        if (f->read_at == f->read_end && (wanted >= BUFFER_SIZE || f->buffering == _IONBF))
            got = receive(f, to + done, wanted);
        else
            got = peek(f) == EOF ? 0 : take(f, to + done, available(f, wanted));
    }
    return total == 0 ? 0 : done / size;
}

/* Reads up to and with the delimiter, or until there is no room. */
static size_t read_until(FILE *f, int delimiter, char *to, size_t room) {
    size_t done = 0;
    const unsigned char *found = NULL;
    while (done < room && !found && peek(f) != EOF) {
        size_t count = available(f, room - done);
        found = memchr(f->read_at, delimiter, count);
        done += take(f, to + done, found ? (size_t)(found - f->read_at) + 1 : count);
    }
    return done;
}

char *fgets(char *line, int size, FILE *f) {
    if (size <= 0)
        return NULL;
    size_t length = read_until(f, '\n', line, size - 1);
    if (length == 0 && size > 1)
        return NULL;
    line[length] = 0;
    return line;
}

ssize_t getdelim(char **line, size_t *size, int delimiter, FILE *f) {
    if (!line || !size)
        return __pxx_fail(EINVAL);
    size_t length = 0, got;
    do {
        if (!*line || length + 1 >= *size) {
            size_t larger = length < 60 ? 120 : 2 * (length + 1);
            char *grown = realloc(*line, larger);
            if (!grown)
                return -1;
            *line = grown;
            *size = larger;
        }
        length += got = read_until(f, delimiter, *line + length, *size - 1 - length);
    } while (got > 0 && (*line)[length - 1] != (char)delimiter && length + 1 == *size);
    if (length == 0)
        return -1;
    (*line)[length] = 0;
    return length;
}
