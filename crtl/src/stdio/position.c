#include <errno.h>

#include "../os/kernel.h"
#include "stream.h"

int fseeko(FILE *f, off_t offset, int origin) {
    if (origin < SEEK_SET || origin > SEEK_END)
        return __pxx_fail(EINVAL);
    if (origin == SEEK_CUR)
        offset -= f->read_end - f->read_at;
    if (!__pxx_drain(f) || f->device->seek(f, offset, origin) < 0)
        return -1;
    f->read_at = f->read_end = NULL;
    f->ended = false;
    return 0;
}

off_t ftello(FILE *f) {
    off_t unwritten = f->write_at ? f->write_at - f->buffer : 0;
    off_t offset = f->device->seek(f, 0, f->appends && unwritten > 0 ? SEEK_END : SEEK_CUR);
    return offset < 0 ? -1 : offset + unwritten - (f->read_end - f->read_at);
}

int fseek(FILE *f, long offset, int origin) { return fseeko(f, offset, origin); }

long ftell(FILE *f) {
    off_t offset = ftello(f);
    return (long)offset == offset ? offset : __pxx_fail(EOVERFLOW);
}

int fgetpos(FILE *f, fpos_t *position) { return (position->__offset = ftello(f)) < 0 ? -1 : 0; }
int fsetpos(FILE *f, const fpos_t *position) { return fseeko(f, position->__offset, SEEK_SET); }

void rewind(FILE *f) {
    fseeko(f, 0, SEEK_SET);
    f->ended = f->failed = false;
}
