#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../forward.h"
#include "kernel.h"

int execve(const char *path, char *const argv[], char *const envp[]) { return kernel(CallExecve, path, argv, envp); }
int execv(const char *path, char *const argv[]) { return execve(path, argv, environ); }

int execvp(const char *name, char *const argv[]) {
    if (!*name || strchr(name, '/'))
        return execv(name, argv);
    const char *folders = getenv("PATH") ? getenv("PATH") : "/bin:/usr/bin";
    int error = ENOENT;
    do {
        char path[PATH_MAX];
        int length = strcspn(folders, ":");
        if (snprintf(path, sizeof path, "%.*s%s%s", length, folders, length ? "/" : "", name) < PATH_MAX) {
            execv(path, argv);
            if (errno == EACCES)
                error = EACCES;
            else if (errno != ENOENT && errno != ENOTDIR)
                return -1;
        }
        folders += length;
    } while (*folders++);
    return __pxx_fail(error);
}

static int exec_list(int (*exec)(const char *, char *const[]), const char *path, const char *first, va_list list) {
    va_list again;
    va_copy(again, list);
    int count = 0;
    for (const char *argument = first; argument; argument = va_arg(again, char *))
        count++;
    va_end(again);
    char *argv[count + 1];
    argv[0] = (char *)first;
    for (int i = 1; i <= count; i++)
        argv[i] = va_arg(list, char *);
    return exec(path, argv);
}

int execl(const char *path, const char *first, ...) { FORWARD(first, exec_list(execv, path, first, list)); }
int execlp(const char *name, const char *first, ...) { FORWARD(first, exec_list(execvp, name, first, list)); }
