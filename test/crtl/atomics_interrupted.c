/* No atomic object loses an update to a signal handler or is seen half written, and none that claims to be
   lock-free loses one to another process. */
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

struct halves { short a, b; };
struct pair { int a, b; };

static struct counters {
    atomic_uchar byte;
    atomic_ushort half;
    atomic_uint word;
    atomic_ullong wide;
} own, *shared;

static _Atomic long long mirrored;
static _Atomic double real;
static _Atomic struct halves halves;
static _Atomic struct pair pair;
static const _Atomic long long constant = 0x100000002;
static volatile sig_atomic_t ticks, torn;

static void count(struct counters *c) {
    c->byte++, c->half++;
    atomic_fetch_add(&c->word, 1);
    c->wide += 0x100000001;
}

static void write_and_check(int n) {
    long long m = mirrored;
    double r = real;
    struct halves h = halves;
    struct pair p = pair;
    if (m >> 32 != (int)m || (r != 0 && r != 0.1 && r != -3) || h.a != h.b || p.a != p.b)
        torn = 1;
    mirrored = n * 0x100000001LL, real = n % 2 ? 0.1 : -3;
    halves = (struct halves){n, n}, pair = (struct pair){n, n};
}

static void tick(int signal) {
    count(&own);
    write_and_check(++ticks);
}

static void report(const char *against, struct counters *c, unsigned n, int wide_too) {
    printf("%s: %d %d %d %d\n", against, c->byte == (unsigned char)n, c->half == (unsigned short)n, c->word == n,
           !wide_too || c->wide == n * 0x100000001ULL);
}

int main(void) {
    unsigned mine = 0;
    signal(SIGALRM, tick);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 500}, {0, 500}}, 0);
    while (ticks < 400) {
        count(&own);
        write_and_check(++mine);
    }
    signal(SIGALRM, SIG_IGN);
    report("signals", &own, mine + ticks, 1);
    printf("torn %d, constant %llx\n", torn, constant);

    shared = mmap(0, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int child = fork();
    for (int i = 0; i < 50000; i++)
        count(shared);
    if (child == 0)
        _exit(0);
    waitpid(child, 0, 0);
    report("processes", shared, 100000, atomic_is_lock_free(&shared->wide));
    printf("%d %d\n", atomic_is_lock_free(&shared->wide) == (ATOMIC_LLONG_LOCK_FREE == 2), (int)_Alignof(struct counters));
}
