/* Handlers, masks and timers, and the ways to jump out of a function or a handler. */
/* test: status 134 */
/* test: stderr Assertion `caught == 0' failed */
#include <assert.h>
#include <errno.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>

static volatile sig_atomic_t caught, from_us;
static jmp_buf context;
static sigjmp_buf context_and_mask;

static void note(int number) { caught = number; }
static void note_sender(int number, siginfo_t *info, void *state) { from_us = info->si_signo == number && info->si_pid == getpid(); }
static void escape(int number) { siglongjmp(context_and_mask, number); }

static int is_blocked(int number) {
    sigset_t mask;
    sigprocmask(SIG_BLOCK, NULL, &mask);
    return sigismember(&mask, number);
}

static void handlers(void) {
    signal(SIGUSR1, note);
    raise(SIGUSR1);
    printf("%d %d ", caught == SIGUSR1, signal(SIGUSR1, SIG_IGN) == note);
    printf("%d %d\n", raise(SIGUSR1), signal(SIGKILL, note) == SIG_ERR);
    struct sigaction action = {.sa_sigaction = note_sender, .sa_flags = SA_SIGINFO | SA_RESETHAND};
    sigaction(SIGUSR2, &action, NULL);
    kill(getpid(), SIGUSR2);
    sigaction(SIGUSR2, NULL, &action);
    printf("%d %d\n", from_us, action.sa_handler == SIG_DFL);
}

static void masks(void) {
    sigset_t set, old, pending;
    sigemptyset(&set);
    sigaddset(&set, SIGTERM);
    sigaddset(&set, SIGALRM);
    signal(SIGTERM, note);
    signal(SIGALRM, note);
    caught = 0;
    sigprocmask(SIG_BLOCK, &set, &old);
    raise(SIGTERM);
    sigpending(&pending);
    printf("%d %d ", caught, sigismember(&pending, SIGTERM));
    sigdelset(&set, SIGALRM);
    sigprocmask(SIG_UNBLOCK, &set, NULL);
    printf("%d %d\n", caught, sigaddset(&set, 0));
    alarm(100);
    printf("%d ", alarm(0) > 50);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {0, 500}}, NULL);
    int outcome = sigsuspend(&old);
    printf("%d %d %d\n", outcome, errno == EINTR, caught);
}

static double descend(int depth, double sum) {
    volatile char room[depth + 1];
    room[depth] = 1;
    if (depth == 0)
        longjmp(context, (int)sum);
    return descend(depth - 1, sum + room[depth]) + sum;
}

/* What does not change after setjmp keeps its value, wherever it is held. */
static void jumps(int seed) {
    int a = seed * 3, b = seed * 5, c = seed * 7;
    double x = seed / 4.0;
    volatile int passes = 0;
    switch (setjmp(context)) {
    case 0: passes++; descend(0, 0);
    case 1: passes++; descend(20, 0);
    case 20: printf("%d %d %d %d %g\n", passes, a, b, c, x);
    }
}

static void jumps_from_handlers(void) {
    signal(SIGSEGV, escape);
    for (volatile int with_mask = 1; with_mask >= 0; with_mask--) {
        int *volatile nowhere = NULL;
        if (sigsetjmp(context_and_mask, with_mask) == 0)
            *nowhere = 1;
        printf("blocked: %d\n", is_blocked(SIGSEGV));
    }
}

int main(int argc, char **argv) {
    handlers();
    masks();
    jumps(argc);
    jumps_from_handlers();
    fflush(stdout);
    assert(caught == 0);
    return 0;
}
