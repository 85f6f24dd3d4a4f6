#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>

#include "../os/kernel.h"
#include "program.h"

static void become_shell(const char *command) {
    const char *arguments[] = {"sh", "-c", command, NULL};
    kernel(CallExecve, "/bin/sh", arguments, environ);
    _Exit(127);
}

int __pxx_start_shell(const char *command, int fd, int as) {
    int child = kernel_fork();
    if (child != 0)
        return child;
    if (fd == as)
        kernel(CallFcntl, fd, F_SETFD, 0);
    else
        kernel(CallDup3, fd, as);
    become_shell(command);
    return -1;
}

int __pxx_await(int child) {
    int status;
    while (kernel_wait(child, &status, 0) < 0)
        if (errno != EINTR)
            return -1;
    return status;
}

/* While the command runs, the keyboard's signals are for it alone, and no handler may collect its status. */
int system(const char *command) {
    if (!command)
        return system("exit 0") == 0;
    struct sigaction ignore = {.sa_handler = SIG_IGN}, on_interrupt, on_quit;
    sigset_t children = {0}, mask;
    sigaddset(&children, SIGCHLD);
    sigaction(SIGINT, &ignore, &on_interrupt);
    sigaction(SIGQUIT, &ignore, &on_quit);
    sigprocmask(SIG_BLOCK, &children, &mask);
    int child = kernel_fork();
    int status = child > 0 ? __pxx_await(child) : -1;
    sigaction(SIGINT, &on_interrupt, NULL);
    sigaction(SIGQUIT, &on_quit, NULL);
    sigprocmask(SIG_SETMASK, &mask, NULL);
    if (child == 0)
        become_shell(command);
    return status;
}
