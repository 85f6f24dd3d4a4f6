/* Takes more stack than is left, in the way that the argument names, above a guard of one page and memory that is
   shared with the parent. The parent tells whether that memory was written. */
#include <alloca.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROOM = 64 * 1024, VICTIM = 1024 * 1024 };

static const char *way;
static volatile size_t size = 300000;

__attribute__((noinline)) static int use(char *bytes) { return *(volatile char *)bytes = 1; }

static int in_frame(void) {
    char bytes[300000];
    return use(bytes) + 1;
}

static int in_array(void) {
    char bytes[size];
    return use(bytes) + 1;
}

static int in_alloca(void) { return use(alloca(size)) + 1; }

/* The handler runs on a stack of this program's making. */
static void overflow(int signal) {
    int (*volatile take)(void) = !strcmp(way, "frame") ? in_frame : !strcmp(way, "array") ? in_array : in_alloca;
    _exit(take());
}

int main(int count, char **arguments) {
    way = arguments[1];
    int page = getpagesize(), status;
    char *victim = mmap(0, VICTIM + page + ROOM, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    mprotect(victim + VICTIM, page, PROT_NONE);
    if (fork() == 0) {
        close(2);
        sigaltstack(&(stack_t){.ss_sp = victim + VICTIM + page, .ss_size = ROOM}, 0);
        sigaction(SIGUSR1, &(struct sigaction){.sa_handler = overflow, .sa_flags = SA_ONSTACK}, 0);
        raise(SIGUSR1);
    }
    wait(&status);
    printf("stopped %d, written %d\n", WIFSIGNALED(status) && WTERMSIG(status) == SIGSEGV, memchr(victim, 1, VICTIM) != 0);
}
