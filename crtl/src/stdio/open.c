#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>

#include "../os/kernel.h"
#include "stream.h"

int __pxx_open_flags(const char *mode) {
    int flags;
    switch (*mode) {
    case 'r': flags = O_RDONLY; break;
    case 'w': flags = O_WRONLY | O_CREAT | O_TRUNC; break;
    case 'a': flags = O_WRONLY | O_CREAT | O_APPEND; break;
    default: return __pxx_fail(EINVAL);
    }
    while (*++mode && *mode != ',') {
        if (*mode == '+')
            flags = (flags & ~O_ACCMODE) | O_RDWR;
        flags |= *mode == 'x' ? O_EXCL : *mode == 'e' ? O_CLOEXEC : 0;
    }
    return flags;
}

static void attach(FILE *f, const struct device *device, int fd, int flags) {
    *f = (FILE){
        .buffer = f->buffer, .allocated = f->allocated, .next = f->next,
        .device = device, .fd = fd, .buffering = fd < 0 ? _IOFBF : BUFFERING_UNDECIDED,
        .readable = (flags & O_ACCMODE) != O_WRONLY, .writable = (flags & O_ACCMODE) != O_RDONLY,
        .appends = flags & O_APPEND,
    };
    if (f->appends && !f->readable && fd >= 0) {
        int error = errno;
        kernel_seek(fd, 0, SEEK_END);
        errno = error;
    }
}

FILE *__pxx_new_stream(const struct device *device, int fd, int flags) {
    FILE *f = malloc(sizeof *f + PUSHBACK_SIZE + BUFFER_SIZE);
    if (!f)
        return NULL;
    *f = (FILE){.buffer = (unsigned char *)(f + 1) + PUSHBACK_SIZE, .allocated = true, .next = __pxx_streams};
    attach(f, device, fd, flags);
    return __pxx_streams = f;
}

FILE *fopen(const char *path, const char *mode) {
    int flags = __pxx_open_flags(mode);
    int fd = flags < 0 ? -1 : kernel_open(path, flags, 0666);
    if (fd < 0)
        return NULL;
    FILE *f = __pxx_new_stream(&__pxx_file_device, fd, flags);
    if (!f)
        kernel(CallClose, fd);
    return f;
}

FILE *fdopen(int fd, const char *mode) {
    int flags = __pxx_open_flags(mode);
    int granted = flags < 0 ? -1 : kernel(CallFcntl, fd, F_GETFL);
    if (granted < 0)
        return NULL;
    if ((granted & O_ACCMODE) != O_RDWR && (granted & O_ACCMODE) != (flags & O_ACCMODE)) {
        errno = EINVAL;
        return NULL;
    }
    if (flags & O_APPEND)
        kernel(CallFcntl, fd, F_SETFL, granted | O_APPEND);
    return __pxx_new_stream(&__pxx_file_device, fd, flags);
}

/* Leaves a stream that refuses everything. */
static int detach(FILE *f) {
    int flushed = fflush(f), closed = f->device->close(f);
    attach(f, &__pxx_file_device, -1, O_RDONLY);
    f->readable = false;
    return flushed < 0 || closed < 0 ? EOF : 0;
}

int fclose(FILE *f) {
    int outcome = detach(f);
    if (f->allocated) {
        FILE **link = &__pxx_streams;
        while (*link != f)
            link = &(*link)->next;
        *link = f->next;
        free(f);
    }
    return outcome;
}

FILE *freopen(const char *path, const char *mode, FILE *f) {
    char same_file[32];
    if (!path) {
        snprintf(same_file, sizeof same_file, "/proc/self/fd/%d", f->fd);
        path = same_file;
    }
    fflush(f);
    int flags = __pxx_open_flags(mode), old = f->fd;
    int fd = flags < 0 ? -1 : kernel_open(path, flags, 0666), error = errno;
    /* A descriptor that was closed behind the stream's back may just have been given out again. */
    if (fd != old)
        detach(f);
    errno = error;
    if (fd < 0)
        return NULL;
    if (old >= 0 && fd != old && kernel(CallDup3, fd, old, flags & O_CLOEXEC) >= 0) {
        kernel(CallClose, fd);
        fd = old;
    }
    attach(f, &__pxx_file_device, fd, flags);
    return f;
}
