#include <errno.h>

#include "../os/kernel.h"
#include "stream.h"

int feof(FILE *f) { return f->ended; }
int ferror(FILE *f) { return f->failed; }
void clearerr(FILE *f) { f->ended = f->failed = false; }
int fileno(FILE *f) { return f->fd < 0 ? __pxx_fail(EBADF) : f->fd; }

/* A stream keeps its own buffer, as the standard allows. */
int setvbuf(FILE *f, char *buffer, int buffering, size_t size) {
    if (buffering < _IOFBF || buffering > _IONBF || !__pxx_drain(f))
        return EOF;
    f->buffering = buffering;
    return 0;
}

void setbuf(FILE *f, char *buffer) { setvbuf(f, buffer, buffer ? _IOFBF : _IONBF, BUFSIZ); }
void setlinebuf(FILE *f) { setvbuf(f, NULL, _IOLBF, 0); }
