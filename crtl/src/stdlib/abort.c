#include <signal.h>
#include <stdlib.h>

void abort(void) {
    sigset_t only = {0};
    sigaddset(&only, SIGABRT);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    raise(SIGABRT);
    /* A handler has returned, or the signal was ignored. */
    sigaction(SIGABRT, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    raise(SIGABRT);
    _Exit(127);
}
