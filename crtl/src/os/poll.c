/* Waiting for descriptors. select is poll in another form. */
#include <errno.h>
#include <poll.h>
#include <sys/select.h>

#include "kernel.h"

int poll(struct pollfd *watched, nfds_t count, int milliseconds) {
    struct timespec span = {milliseconds / 1000, milliseconds % 1000 * 1000000};
    return recent_kernel(CallPpoll, watched, count, milliseconds < 0 ? NULL : &span);
}

enum { KINDS = 3 };

static const short asked[KINDS] = {POLLIN, POLLOUT, POLLPRI};
static const short answering[KINDS] = {POLLIN | POLLHUP | POLLERR, POLLOUT | POLLERR, POLLPRI};

/* Leaves in the sets what is ready, and counts that. */
static int keep_ready(fd_set *sets[KINDS], const struct pollfd *watched, int count) {
    int ready = 0;
    for (const struct pollfd *w = watched; w < watched + count; w++) {
        if (w->revents & POLLNVAL)
            return __pxx_fail(EBADF);
        for (int kind = 0; kind < KINDS; kind++) {
            if (w->events & asked[kind] && w->revents & answering[kind])
                ready++;
            else if (sets[kind])
                FD_CLR(w->fd, sets[kind]);
        }
    }
    return ready;
}

int select(int limit, fd_set *readable, fd_set *writable, fd_set *urgent, struct timeval *patience) {
    fd_set *sets[KINDS] = {readable, writable, urgent};
    struct pollfd watched[FD_SETSIZE];
    struct timespec span = {0};
    int count = 0;
    if (limit < 0)
        return __pxx_fail(EINVAL);
    for (int fd = 0; fd < limit && fd < FD_SETSIZE; fd++) {
        watched[count] = (struct pollfd){fd};
        for (int kind = 0; kind < KINDS; kind++)
            watched[count].events |= sets[kind] && FD_ISSET(fd, sets[kind]) ? asked[kind] : 0;
        count += watched[count].events != 0;
    }
    if (patience)
        span = (struct timespec){patience->tv_sec + patience->tv_usec / 1000000, patience->tv_usec % 1000000 * 1000};
    int outcome = recent_kernel(CallPpoll, watched, count, patience ? &span : NULL);
    if (patience)
        *patience = (struct timeval){span.tv_sec, span.tv_nsec / 1000};
    return outcome < 0 ? -1 : keep_ready(sets, watched, count);
}
