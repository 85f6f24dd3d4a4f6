/* The kernel resolves the path when it is opened, and /proc tells the result. */
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../os/kernel.h"

enum { OPEN_PATH_ONLY = 010000000 };

char *realpath(const char *path, char *resolved) {
    char link[32], target[PATH_MAX];
    int fd = kernel_open(path, OPEN_PATH_ONLY, 0);
    if (fd < 0)
        return NULL;
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    long length = kernel(CallReadlinkat, AT_FDCWD, link, target, sizeof target - 1);
    kernel(CallClose, fd);
    if (length < 0)
        return NULL;
    target[length] = 0;
    return resolved ? strcpy(resolved, target) : strdup(target);
}
