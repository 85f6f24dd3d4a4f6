#ifndef __PXX_FCNTL_H
#define __PXX_FCNTL_H

#include <sys/stat.h>

#define O_RDONLY 0
#define O_WRONLY 1
#define O_RDWR 2
#define O_ACCMODE 3
#define O_CREAT 0100
#define O_EXCL 0200
#define O_NOCTTY 0400
#define O_TRUNC 01000
#define O_APPEND 02000
#define O_NONBLOCK 04000
#define O_DSYNC 010000
#define O_SYNC 04010000
#define O_CLOEXEC 02000000
#if defined __arm__ || defined __aarch64__
#define O_DIRECTORY 040000
#define O_NOFOLLOW 0100000
#else
#define O_DIRECTORY 0200000
#define O_NOFOLLOW 0400000
#endif

#define F_DUPFD 0
#define F_GETFD 1
#define F_SETFD 2
#define F_GETFL 3
#define F_SETFL 4
#ifdef __LP64__
#define F_GETLK 5
#else
#define F_GETLK 12
#endif
#define F_SETLK (F_GETLK + 1)
#define F_SETLKW (F_GETLK + 2)
#define F_DUPFD_CLOEXEC 1030
#define FD_CLOEXEC 1

#define F_RDLCK 0
#define F_WRLCK 1
#define F_UNLCK 2

#define AT_FDCWD (-100)
#define AT_SYMLINK_NOFOLLOW 0x100
#define AT_REMOVEDIR 0x200

struct flock {
    short l_type, l_whence;
    off_t l_start, l_len;
    pid_t l_pid;
};

int open(const char *, int, ...) __PXX_WIDE(open64);
int openat(int, const char *, int, ...) __PXX_WIDE(openat64);
int creat(const char *, mode_t) __PXX_WIDE(creat64);
int fcntl(int, int, ...) __PXX_WIDE(__fcntl_time64);

#endif
