#include <fcntl.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#include "../os/kernel.h"

int gettimeofday(struct timeval *now, void *zone) {
    struct timespec exact;
    clock_gettime(CLOCK_REALTIME, &exact);
    if (now)
        *now = (struct timeval){exact.tv_sec, exact.tv_nsec / 1000};
    if (zone)
        *(struct timezone *)zone = (struct timezone){0};
    return 0;
}

static struct timespec to_timespec(struct timeval t) { return (struct timespec){t.tv_sec, t.tv_usec * 1000}; }

int utimes(const char *path, const struct timeval times[2]) {
    if (!times)
        return kernel(CALL_UTIMENSAT, AT_FDCWD, path);
    struct timespec exact[] = {to_timespec(times[0]), to_timespec(times[1])};
    return kernel(CALL_UTIMENSAT, AT_FDCWD, path, exact);
}

int utime(const char *path, const struct utimbuf *times) {
    return utimes(path, times ? (struct timeval[]){{times->actime}, {times->modtime}} : NULL);
}

int nanosleep(const struct timespec *span, struct timespec *left) {
    return kernel(CALL_CLOCK_NANOSLEEP, CLOCK_REALTIME, 0, span, left);
}

unsigned sleep(unsigned seconds) {
    struct timespec span = {seconds};
    return nanosleep(&span, &span) < 0 ? span.tv_sec : 0;
}

int usleep(useconds_t span) { return nanosleep(&(struct timespec){span / 1000000, span % 1000000 * 1000}, NULL); }
int pause(void) { return kernel(CALL_PPOLL); }

int setitimer(int timer, const struct itimerval *setting, struct itimerval *previous) {
    return kernel(CALL_SETITIMER, timer, setting, previous);
}

/* What was left is rounded to the nearest second, but never down to none. */
unsigned alarm(unsigned seconds) {
    struct itimerval previous;
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {seconds}}, &previous);
    struct timeval left = previous.it_value;
    return left.tv_sec + (left.tv_usec >= (left.tv_sec == 0 ? 1 : 500000));
}
