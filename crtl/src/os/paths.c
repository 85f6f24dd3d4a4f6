#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "kernel.h"

int access(const char *path, int mode) { return kernel(CallFaccessat, AT_FDCWD, path, mode); }
int unlink(const char *path) { return kernel(CallUnlinkat, AT_FDCWD, path); }
int mkdir(const char *path, mode_t mode) { return kernel(CallMkdirat, AT_FDCWD, path, mode); }
int unlinkat(int directory, const char *path, int flags) { return kernel(CallUnlinkat, directory, path, flags); }
int mkdirat(int directory, const char *path, mode_t mode) { return kernel(CallMkdirat, directory, path, mode); }
int rmdir(const char *path) { return kernel(CallUnlinkat, AT_FDCWD, path, AT_REMOVEDIR); }
int mkfifo(const char *path, mode_t mode) { return kernel(CallMknodat, AT_FDCWD, path, mode | S_IFIFO); }
int link(const char *target, const char *path) { return kernel(CallLinkat, AT_FDCWD, target, AT_FDCWD, path); }
int symlink(const char *target, const char *path) { return kernel(CallSymlinkat, target, AT_FDCWD, path); }
int chmod(const char *path, mode_t mode) { return kernel(CallFchmodat, AT_FDCWD, path, mode); }
int chown(const char *path, uid_t user, gid_t group) { return kernel(CallFchownat, AT_FDCWD, path, user, group); }
mode_t umask(mode_t mask) { return kernel(CallUmask, mask); }
int chdir(const char *path) { return kernel(CallChdir, path); }

ssize_t readlink(const char *path, char *target, size_t room) {
    return kernel(CallReadlinkat, AT_FDCWD, path, target, room);
}

int truncate(const char *path, off_t size) {
    int fd = kernel_open(path, O_WRONLY, 0);
    if (fd < 0)
        return -1;
    int outcome = kernel_truncate(fd, size);
    kernel(CallClose, fd);
    return outcome;
}

char *getcwd(char *path, size_t size) {
    if (path)
        return kernel(CallGetcwd, path, size) < 0 ? NULL : path;
    size = size ? size : PATH_MAX;
    char *block = malloc(size);
    if (block && getcwd(block, size))
        return block;
    free(block);
    return NULL;
}
