#include <time.h>

#include "../os/kernel.h"

int clock_gettime(clockid_t clock, struct timespec *now) { return recent_kernel(CallClockGettime, clock, now); }
int clock_getres(clockid_t clock, struct timespec *step) { return recent_kernel(CallClockGetres, clock, step); }

int timespec_get(struct timespec *now, int base) {
    return base == TIME_UTC && clock_gettime(CLOCK_REALTIME, now) == 0 ? base : 0;
}

time_t time(time_t *copy) {
    struct timespec now;
    if (clock_gettime(CLOCK_REALTIME, &now) < 0)
        now.tv_sec = -1;
    return copy ? *copy = now.tv_sec : now.tv_sec;
}

clock_t clock(void) {
    struct timespec used;
    if (clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used) < 0)
        return -1;
    return used.tv_sec * CLOCKS_PER_SEC + used.tv_nsec / (1000000000 / CLOCKS_PER_SEC);
}

/* The distance always fits an unsigned number, so it is rounded only once. */
double difftime(time_t end, time_t start) {
    unsigned long long a = end, b = start;
    return end >= start ? (double)(a - b) : -(double)(b - a);
}
