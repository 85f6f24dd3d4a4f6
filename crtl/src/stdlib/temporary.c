#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

#include "../os/kernel.h"
#include "program.h"

enum { RANDOM_LETTERS = 6 };

int __pxx_randomize_name(char *path) {
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    unsigned char *tail = (unsigned char *)path + strlen(path) - RANDOM_LETTERS;
    if (recent_kernel(CallGetrandom, tail, RANDOM_LETTERS) < 0)
        return -1;
    for (int i = 0; i < RANDOM_LETTERS; i++)
        tail[i] = letters[tail[i] % (sizeof letters - 1)];
    return 0;
}

static int make_file(const char *path) { return kernel_open(path, O_RDWR | O_CREAT | O_EXCL, 0600); }
static int make_directory(const char *path) { return kernel(CallMkdirat, AT_FDCWD, path, 0700); }

static int make_unique(char *path, int (*make)(const char *)) {
    size_t length = strlen(path);
    if (length < RANDOM_LETTERS || strcmp(path + length - RANDOM_LETTERS, "XXXXXX") != 0)
        return __pxx_fail(EINVAL);
    int outcome;
    do
        outcome = __pxx_randomize_name(path) < 0 ? -1 : make(path);
    while (outcome < 0 && errno == EEXIST);
    return outcome;
}

int mkstemp(char *path) { return make_unique(path, make_file); }
char *mkdtemp(char *path) { return make_unique(path, make_directory) < 0 ? NULL : path; }
