#ifndef __PXX_TIME_H
#define __PXX_TIME_H

#include <pxx/timespec.h>

typedef long clock_t;
typedef int clockid_t;

#define CLOCKS_PER_SEC ((clock_t)1000000)
#define TIME_UTC 1
#define CLOCK_REALTIME 0
#define CLOCK_MONOTONIC 1
#define CLOCK_PROCESS_CPUTIME_ID 2
#define CLOCK_THREAD_CPUTIME_ID 3
#define CLOCK_MONOTONIC_RAW 4
#define CLOCK_BOOTTIME 7

struct tm {
    int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
    long tm_gmtoff;
    const char *tm_zone;
};

time_t time(time_t *) __PXX_WIDE(__time64);
clock_t clock(void);
int timespec_get(struct timespec *, int) __PXX_WIDE(__timespec_get64);
int clock_gettime(clockid_t, struct timespec *) __PXX_WIDE(__clock_gettime64);
int clock_getres(clockid_t, struct timespec *) __PXX_WIDE(__clock_getres64);
int nanosleep(const struct timespec *, struct timespec *) __PXX_WIDE(__nanosleep64);

double difftime(time_t, time_t) __PXX_WIDE(__difftime64);
time_t mktime(struct tm *) __PXX_WIDE(__mktime64);
time_t timegm(struct tm *) __PXX_WIDE(__timegm64);
struct tm *gmtime(const time_t *) __PXX_WIDE(__gmtime64);
struct tm *gmtime_r(const time_t *, struct tm *) __PXX_WIDE(__gmtime64_r);
struct tm *localtime(const time_t *) __PXX_WIDE(__localtime64);
struct tm *localtime_r(const time_t *, struct tm *) __PXX_WIDE(__localtime64_r);

extern char *tzname[2];
extern long timezone;
extern int daylight;
void tzset(void);

size_t strftime(char *, size_t, const char *, const struct tm *);
char *strptime(const char *, const char *, struct tm *);
char *asctime(const struct tm *);
char *asctime_r(const struct tm *, char *);
char *ctime(const time_t *) __PXX_WIDE(__ctime64);
char *ctime_r(const time_t *, char *) __PXX_WIDE(__ctime64_r);

#endif
