#ifndef __PXX_UTIME_H
#define __PXX_UTIME_H

#include <sys/types.h>

struct utimbuf {
    time_t actime, modtime;
};

int utime(const char *, const struct utimbuf *) __PXX_WIDE(__utime64);

#endif
