/* A stream is a buffer in front of a device. The buffer holds either input or output, and the pointers of the other
   direction are null, so that getc and putc need a single comparison. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* These behave as the system calls do. */
struct device {
    ssize_t (*read)(FILE *, void *, size_t);
    ssize_t (*write)(FILE *, const void *, size_t);
    off_t (*seek)(FILE *, off_t, int);
    int (*close)(FILE *);
};

enum { BUFFER_SIZE = 4096, PUSHBACK_SIZE = 64 };

/* Beside _IOFBF, _IOLBF and _IONBF: by lines if the first use finds a terminal. */
enum { BUFFERING_UNDECIDED = 3 };

struct _IO_FILE {
    unsigned char *read_at, *read_end;
    unsigned char *write_at, *write_end; /* write_end is null unless the stream is fully buffered */
    unsigned char *buffer;               /* BUFFER_SIZE bytes, with PUSHBACK_SIZE more before them */
    const struct device *device;
    int fd;
    int buffering;
    bool readable, writable, appends, ended, failed, allocated;
    void *state; /* of a device other than a file */
    int child;   /* from popen */
    FILE *next;
};

extern FILE *__pxx_streams;
extern const struct device __pxx_file_device;

/* Gives the flags of open for a mode of fopen, or -1. */
int __pxx_open_flags(const char *mode);
FILE *__pxx_new_stream(const struct device *, int fd, int flags);

/* These give false after an error. */
bool __pxx_start_reading(FILE *);
bool __pxx_start_writing(FILE *);
bool __pxx_drain(FILE *);

/* Gives less than count only after an error. */
size_t __pxx_write_through(FILE *, const unsigned char *bytes, size_t count);

/* Fills the empty buffer and gives its first byte without taking it, or EOF. */
int __pxx_refill(FILE *);

static inline int peek(FILE *f) { return f->read_at < f->read_end ? *f->read_at : __pxx_refill(f); }
