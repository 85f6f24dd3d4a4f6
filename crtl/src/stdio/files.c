/* Files by their names, and temporary ones. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../os/kernel.h"
#include "../stdlib/program.h"

#define TEMPORARY_NAME P_tmpdir "/fileXXXXXX"

int remove(const char *path) {
    if (kernel(CallUnlinkat, AT_FDCWD, path) == 0)
        return 0;
    return errno == EISDIR ? kernel(CallUnlinkat, AT_FDCWD, path, AT_REMOVEDIR) : -1;
}

int rename(const char *from, const char *to) { return recent_kernel(CallRenameat2, AT_FDCWD, from, AT_FDCWD, to); }

FILE *tmpfile(void) {
    char path[] = TEMPORARY_NAME;
    int fd = mkstemp(path);
    if (fd < 0)
        return NULL;
    remove(path);
    FILE *f = fdopen(fd, "w+");
    if (!f)
        kernel(CallClose, fd);
    return f;
}

char *tmpnam(char *path) {
    static char own[L_tmpnam];
    int error = errno;
    if (!path)
        path = own;
    do {
        if (__pxx_randomize_name(strcpy(path, TEMPORARY_NAME)) < 0)
            return NULL;
    } while (kernel(CallFaccessat, AT_FDCWD, path) == 0);
    errno = error;
    return path;
}
