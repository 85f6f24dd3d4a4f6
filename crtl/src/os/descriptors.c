#include <fcntl.h>
#include <sys/file.h>
#include <sys/uio.h>
#include <unistd.h>

#include "../forward.h"
#include "kernel.h"

static int open_with(int directory, const char *path, int flags, va_list list) {
    return kernel(CallOpenat, directory, path, flags | OpenLargeFile, flags & O_CREAT ? va_arg(list, mode_t) : 0);
}

int open(const char *path, int flags, ...) { FORWARD(flags, open_with(AT_FDCWD, path, flags, list)); }
int openat(int directory, const char *path, int flags, ...) { FORWARD(flags, open_with(directory, path, flags, list)); }
int creat(const char *path, mode_t mode) { return kernel_open(path, O_WRONLY | O_CREAT | O_TRUNC, mode); }
int close(int fd) { return kernel(CallClose, fd); }
int fcntl(int fd, int command, ...) { FORWARD(command, kernel(CallFcntl, fd, command, va_arg(list, long))); }

ssize_t read(int fd, void *bytes, size_t count) { return kernel(CallRead, fd, bytes, count); }
ssize_t write(int fd, const void *bytes, size_t count) { return kernel(CallWrite, fd, bytes, count); }
ssize_t readv(int fd, const struct iovec *parts, int count) { return kernel(CallReadv, fd, parts, count); }
ssize_t writev(int fd, const struct iovec *parts, int count) { return kernel(CallWritev, fd, parts, count); }
off_t lseek(int fd, off_t offset, int origin) { return kernel_seek(fd, offset, origin); }

ssize_t pread(int fd, void *bytes, size_t count, off_t offset) {
    return kernel_transfer_at(CallPread64, fd, bytes, count, offset);
}

ssize_t pwrite(int fd, const void *bytes, size_t count, off_t offset) {
    return kernel_transfer_at(CallPwrite64, fd, bytes, count, offset);
}

int dup(int fd) { return kernel(CallDup, fd); }
int dup2(int fd, int copy) { return fd != copy ? kernel(CallDup3, fd, copy) : fcntl(fd, F_GETFD) < 0 ? -1 : fd; }
int pipe(int ends[2]) { return kernel(CallPipe2, ends); }
int pipe2(int ends[2], int flags) { return kernel(CallPipe2, ends, flags); }
int flock(int fd, int operation) { return kernel(CallFlock, fd, operation); }
int fchdir(int fd) { return kernel(CallFchdir, fd); }
int isatty(int fd) { return __pxx_checked(-terminal_error(fd)) == 0; }
int fsync(int fd) { return kernel(CallFsync, fd); }
int fdatasync(int fd) { return kernel(CallFdatasync, fd); }
int ftruncate(int fd, off_t size) { return kernel_truncate(fd, size); }
int fchmod(int fd, mode_t mode) { return kernel(CallFchmod, fd, mode); }
int fchown(int fd, uid_t user, gid_t group) { return kernel(CallFchown, fd, user, group); }
