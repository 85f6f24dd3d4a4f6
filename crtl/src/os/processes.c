#include <sys/wait.h>
#include <unistd.h>

#include "kernel.h"

pid_t fork(void) { return kernel(CALL_CLONE, SIGCHLD); }
pid_t waitpid(pid_t child, int *status, int options) { return kernel(CALL_WAIT4, child, status, options); }
pid_t wait(int *status) { return kernel(CALL_WAIT4, -1, status); }
void _exit(int status) { _Exit(status); }

pid_t getpid(void) { return kernel(CALL_GETPID); }
pid_t getppid(void) { return kernel(CALL_GETPPID); }
uid_t getuid(void) { return kernel(CALL_GETUID); }
uid_t geteuid(void) { return kernel(CALL_GETEUID); }
gid_t getgid(void) { return kernel(CALL_GETGID); }
gid_t getegid(void) { return kernel(CALL_GETEGID); }
