#ifndef __PXX_SYS_SELECT_H
#define __PXX_SYS_SELECT_H

#include <sys/types.h>

#define FD_SETSIZE 1024

struct timeval {
    time_t tv_sec;
    __INT64_TYPE__ tv_usec;
};

typedef struct {
    unsigned long __words[FD_SETSIZE / 8 / sizeof(long)];
} fd_set;

#define __PXX_FD_WORD(fd, set) (set)->__words[(fd) / (8 * sizeof(long))]
#define __PXX_FD_BIT(fd) (1UL << (fd) % (8 * sizeof(long)))
#define FD_ZERO(set) ((void)(*(set) = (fd_set){0}))
#define FD_SET(fd, set) ((void)(__PXX_FD_WORD(fd, set) |= __PXX_FD_BIT(fd)))
#define FD_CLR(fd, set) ((void)(__PXX_FD_WORD(fd, set) &= ~__PXX_FD_BIT(fd)))
#define FD_ISSET(fd, set) ((__PXX_FD_WORD(fd, set) & __PXX_FD_BIT(fd)) != 0)

int select(int, fd_set *, fd_set *, fd_set *, struct timeval *) __PXX_WIDE(__select64);

#endif
