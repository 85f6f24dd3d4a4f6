#include <fcntl.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#include "../os/kernel.h"

int gettimeofday(struct timeval *now, void *zone) {
    struct timespec exact;
    if (clock_gettime(CLOCK_REALTIME, &exact) < 0)
        return -1;
    if (now)
        *now = (struct timeval){exact.tv_sec, exact.tv_nsec / 1000};
    if (zone)
        *(struct timezone *)zone = (struct timezone){0};
    return 0;
}

static struct timespec to_timespec(struct timeval t) { return (struct timespec){t.tv_sec, t.tv_usec * 1000}; }

int utimes(const char *path, const struct timeval times[2]) {
    if (!times)
        return recent_kernel(CallUtimensat, AT_FDCWD, path);
    struct timespec exact[] = {to_timespec(times[0]), to_timespec(times[1])};
    return recent_kernel(CallUtimensat, AT_FDCWD, path, exact);
}

int utime(const char *path, const struct utimbuf *times) {
    return utimes(path, times ? (struct timeval[]){{times->actime}, {times->modtime}} : NULL);
}

int nanosleep(const struct timespec *span, struct timespec *left) {
    return recent_kernel(CallClockNanosleep, CLOCK_REALTIME, 0, span, left);
}

unsigned sleep(unsigned seconds) {
    struct timespec span = {seconds};
    return nanosleep(&span, &span) < 0 ? span.tv_sec : 0;
}

int usleep(useconds_t span) { return nanosleep(&(struct timespec){span / 1000000, span % 1000000 * 1000}, NULL); }
int pause(void) { return recent_kernel(CallPpoll); }

/* The kernel's seconds are a word wide, whatever time_t is. */
int setitimer(int timer, const struct itimerval *setting, struct itimerval *previous) {
    struct itimerval s = setting ? *setting : (struct itimerval){0};
    long new[] = {s.it_interval.tv_sec, s.it_interval.tv_usec, s.it_value.tv_sec, s.it_value.tv_usec}, old[4];
    if (kernel(CallSetitimer, timer, new, old) < 0)
        return -1;
    if (previous)
        *previous = (struct itimerval){{old[0], old[1]}, {old[2], old[3]}};
    return 0;
}

/* What was left is rounded to the nearest second, but never down to none. */
unsigned alarm(unsigned seconds) {
    struct itimerval previous = {0};
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {seconds}}, &previous);
    struct timeval left = previous.it_value;
    return left.tv_sec + (left.tv_usec >= (left.tv_sec == 0 ? 1 : 500000));
}
