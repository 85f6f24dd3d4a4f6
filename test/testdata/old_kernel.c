/* Stands in for an old kernel, by a seccomp filter on this process. */
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

long kernel(long, long, long, long, long, long, long) __asm__("pxx.syscall");

#ifdef __x86_64__
enum { PRCTL = 157, STATUS = 332, CLOCK = 228, SLEEP = 230, RENAME = 316 };
#else
enum { PRCTL = 172, STATUS = 383, CLOCK = 403, SLEEP = 407, RENAME = 353 };
#endif

static int number_of(const char *call) {
    return !strcmp(call, "status") ? STATUS : !strcmp(call, "clock") ? CLOCK : !strcmp(call, "sleep") ? SLEEP : RENAME;
}

int forbid(const char *call, int error) {
    enum { LOAD = 0x20, IF_EQUAL = 0x15, RETURN = 6, FAIL = 0x50000, ALLOW = 0x7fff0000 };
    enum { NO_NEW_PRIVILEGES = 38, SECCOMP = 22, FILTER = 2 };
    struct step {
        unsigned short code;
        unsigned char skip_if_true, skip_if_false;
        unsigned operand;
    } steps[] = {{LOAD}, {IF_EQUAL, 0, 1, number_of(call)}, {RETURN, 0, 0, FAIL | error}, {RETURN, 0, 0, ALLOW}};
    struct {
        unsigned short count;
        struct step *steps;
    } filter = {4, steps};
    return kernel(PRCTL, NO_NEW_PRIVILEGES, 1, 0, 0, 0, 0) || kernel(PRCTL, SECCOMP, FILTER, (long)&filter, 0, 0, 0);
}

void ask(const char *call) {
    struct stat status;
    switch (number_of(call)) {
    case STATUS: stat(".", &status); break;
    case CLOCK: time(NULL); break;
    case SLEEP: usleep(1); break;
    case RENAME: rename("a", "b"); break;
    }
}
