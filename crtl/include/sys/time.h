#ifndef __PXX_SYS_TIME_H
#define __PXX_SYS_TIME_H

#include <sys/select.h>

#define ITIMER_REAL 0
#define ITIMER_VIRTUAL 1
#define ITIMER_PROF 2

struct timezone {
    int tz_minuteswest, tz_dsttime;
};

struct itimerval {
    struct timeval it_interval, it_value;
};

int gettimeofday(struct timeval *, void *) __PXX_WIDE(__gettimeofday64);
int setitimer(int, const struct itimerval *, struct itimerval *) __PXX_WIDE(__setitimer64);
int utimes(const char *, const struct timeval[2]) __PXX_WIDE(__utimes64);

#endif
