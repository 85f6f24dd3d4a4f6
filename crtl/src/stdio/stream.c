/* The standard streams, the device for files, and the changes between reading and writing. */
#include <errno.h>

#include "../os/kernel.h"
#include "../stdlib/program.h"
#include "stream.h"

static ssize_t read_file(FILE *f, void *bytes, size_t count) { return kernel(CallRead, f->fd, bytes, count); }
static ssize_t write_file(FILE *f, const void *bytes, size_t count) { return kernel(CallWrite, f->fd, bytes, count); }
static off_t seek_file(FILE *f, off_t offset, int origin) { return kernel_seek(f->fd, offset, origin); }
static int close_file(FILE *f) { return kernel(CallClose, f->fd); }

const struct device __pxx_file_device = {read_file, write_file, seek_file, close_file};

static unsigned char buffers[3][PUSHBACK_SIZE + BUFFER_SIZE];

#define STANDARD(n) .fd = n, .buffer = buffers[n] + PUSHBACK_SIZE, .device = &__pxx_file_device
static FILE input = {STANDARD(0), .readable = true, .buffering = BUFFERING_UNDECIDED};
static FILE output = {STANDARD(1), .writable = true, .buffering = BUFFERING_UNDECIDED, .next = &input};
static FILE errors = {STANDARD(2), .writable = true, .buffering = _IONBF, .next = &output};

FILE *stdin = &input, *stdout = &output, *stderr = &errors;
FILE *__pxx_streams = &errors;

size_t __pxx_write_through(FILE *f, const unsigned char *bytes, size_t count) {
    size_t done = 0;
    while (done < count) {
        ssize_t written = f->device->write(f, bytes + done, count - done);
        if (written <= 0) {
            f->failed = true;
            break;
        }
        done += written;
    }
    return done;
}

bool __pxx_drain(FILE *f) {
    if (!f->write_at)
        return true;
    size_t count = f->write_at - f->buffer;
    f->write_at = f->write_end = NULL;
    return __pxx_write_through(f, f->buffer, count) == count;
}

/* Moves the device back over the input that nobody took. A pipe cannot do that, and keeps it. */
static void return_input(FILE *f) {
    int error = errno;
    if (f->read_at == f->read_end || f->device->seek(f, f->read_at - f->read_end, SEEK_CUR) >= 0)
        f->read_at = f->read_end = NULL;
    errno = error;
}

int fflush(FILE *f) {
    bool drained = true;
    if (f) {
        return_input(f);
        drained = __pxx_drain(f);
    } else {
        for (f = __pxx_streams; f; f = f->next)
            drained &= __pxx_drain(f);
    }
    return drained ? 0 : EOF;
}

static void settle_streams(void) {
    for (FILE *f = __pxx_streams; f; f = f->next)
        fflush(f);
}

static bool start(FILE *f, bool allowed) {
    if (!allowed) {
        f->failed = true;
        errno = EBADF;
        return false;
    }
    __pxx_settle_streams = settle_streams;
    if (f->buffering == BUFFERING_UNDECIDED)
        f->buffering = terminal_error(f->fd) ? _IOFBF : _IOLBF;
    return true;
}

bool __pxx_start_writing(FILE *f) {
    if (!start(f, f->writable))
        return false;
    return_input(f);
    f->read_at = f->read_end = NULL;
    f->write_at = f->buffer;
    f->write_end = f->buffering == _IOFBF ? f->buffer + BUFFER_SIZE : NULL;
    return true;
}

bool __pxx_start_reading(FILE *f) {
    if (!start(f, f->readable) || !__pxx_drain(f))
        return false;
    /* A prompt must show before its answer is awaited. */
    if (f->buffering != _IOFBF && output.buffering == _IOLBF)
        __pxx_drain(&output);
    f->read_at = f->read_end = f->buffer;
    return true;
}
