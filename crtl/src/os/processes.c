#include <sys/wait.h>
#include <unistd.h>

#include "kernel.h"

pid_t fork(void) { return kernel_fork(); }
pid_t waitpid(pid_t child, int *status, int options) { return kernel_wait(child, status, options); }
pid_t wait(int *status) { return kernel_wait(-1, status, 0); }
void _exit(int status) { _Exit(status); }

pid_t getpid(void) { return kernel(CallGetpid); }
pid_t getppid(void) { return kernel(CallGetppid); }
uid_t getuid(void) { return kernel(CallGetuid); }
uid_t geteuid(void) { return kernel(CallGeteuid); }
gid_t getgid(void) { return kernel(CallGetgid); }
gid_t getegid(void) { return kernel(CallGetegid); }
