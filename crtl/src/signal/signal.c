#include <errno.h>
#include <signal.h>
#include <string.h>

#include "../os/kernel.h"

enum { MASK_BYTES = (NSIG - 1) / 8, WORD_BITS = 8 * sizeof(long) };

struct kernel_action {
    __sighandler_t handler;
    unsigned long flags;
#ifdef __riscv
    unsigned char mask[MASK_BYTES];
    void (*restorer)(void); /* which this kernel does not have */
#else
    void (*restorer)(void);
    unsigned char mask[MASK_BYTES];
#endif
};

void __pxx_return_from_signal(void) __asm__("pxx.sigreturn");

int sigaction(int number, const struct sigaction *action, struct sigaction *previous) {
    struct kernel_action new, old = {0};
    if (action) {
        unsigned flags = action->sa_flags | SignalHasRestorer;
        new = (struct kernel_action){action->sa_handler, flags, .restorer = __pxx_return_from_signal};
        memcpy(new.mask, &action->sa_mask, MASK_BYTES);
    }
    if (kernel(CallRtSigaction, number, action ? &new : NULL, &old, MASK_BYTES) < 0)
        return -1;
    if (previous) {
        *previous = (struct sigaction){.sa_handler = old.handler, .sa_flags = old.flags, .sa_restorer = old.restorer};
        memcpy(&previous->sa_mask, old.mask, MASK_BYTES);
    }
    return 0;
}

/* As in BSD, the handler stays, and calls that it interrupts go on. */
__sighandler_t signal(int number, __sighandler_t handler) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    return sigaction(number, &action, &action) < 0 ? SIG_ERR : action.sa_handler;
}

int raise(int number) { return kernel(CallKill, kernel(CallGetpid), number); }
int kill(pid_t process, int number) { return kernel(CallKill, process, number); }
int sigaltstack(const stack_t *stack, stack_t *previous) { return kernel(CallSigaltstack, stack, previous); }

int sigprocmask(int how, const sigset_t *set, sigset_t *previous) {
    return kernel(CallRtSigprocmask, how, set, previous, MASK_BYTES);
}

int sigpending(sigset_t *set) { return kernel(CallRtSigpending, set, MASK_BYTES); }
int sigsuspend(const sigset_t *set) { return kernel(CallRtSigsuspend, set, MASK_BYTES); }

int sigemptyset(sigset_t *set) {
    *set = (sigset_t){0};
    return 0;
}

int sigfillset(sigset_t *set) {
    memset(set, 0xff, sizeof *set);
    return 0;
}

int sigismember(const sigset_t *set, int number) {
    if (number < 1 || number >= NSIG)
        return __pxx_fail(EINVAL);
    return set->__words[(number - 1) / WORD_BITS] >> (number - 1) % WORD_BITS & 1;
}

static int set_member(sigset_t *set, int number, int wanted) {
    int present = sigismember(set, number);
    if (present < 0)
        return -1;
    set->__words[(number - 1) / WORD_BITS] ^= (unsigned long)(present != wanted) << (number - 1) % WORD_BITS;
    return 0;
}

int sigaddset(sigset_t *set, int number) { return set_member(set, number, 1); }
int sigdelset(sigset_t *set, int number) { return set_member(set, number, 0); }
