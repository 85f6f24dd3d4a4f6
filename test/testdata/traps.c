/* The C side of varargs/traps_and_c.pas. */
#include <pthread.h>
#include <signal.h>

double ratio(double x, double y) { return x / y; }

double around(double (*callback)(double), double x) {
    volatile double before = 1 / x;
    (void)before;
    return 1 / callback(x);
}

static void *divide(void *x) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, 0);
    *(double *)x = -1 / *(double *)x;
    return 0;
}

double in_thread(double x) {
    pthread_t thread;
    pthread_create(&thread, 0, divide, &x);
    pthread_join(thread, 0);
    return x;
}
