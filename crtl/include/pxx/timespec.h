#ifndef __PXX_TIMESPEC_H
#define __PXX_TIMESPEC_H

#include <pxx/types.h>

typedef __time_t time_t;

struct timespec {
    time_t tv_sec;
    long tv_nsec;
#ifndef __LP64__
    int : 32;
#endif
};

#endif
