/* The start and the end of a program. */
#include <stdlib.h>
#include <string.h>

#include "../os/kernel.h"
#include "program.h"

char **environ;
void (*__pxx_settle_streams)(void);
static const char *program_path;

void __pxx_start_crtl(char **argv, char **envp) {
#if defined __arm__ || defined __aarch64__
    __pxx_read_auxiliary_vector(envp);
#endif
    program_path = argv[0];
    environ = envp;
}

const char *__pxx_program_name(void) {
    const char *slash = strrchr(program_path, '/');
    return slash ? slash + 1 : program_path;
}

/* The limit is fixed so that a program need not hold the heap. */
struct handlers {
    int count;
    void (*items[1024])(void);
};

static struct handlers at_exit, at_quick;

static int add(struct handlers *list, void (*handler)(void)) {
    if (list->count == sizeof list->items / sizeof *list->items)
        return -1;
    list->items[list->count++] = handler;
    return 0;
}

static void run(struct handlers *list) {
    while (list->count > 0)
        list->items[--list->count]();
}

int atexit(void (*handler)(void)) { return add(&at_exit, handler); }
int at_quick_exit(void (*handler)(void)) { return add(&at_quick, handler); }

void _Exit(int status) {
    for (;;)
        kernel(CallExitGroup, status);
}

void exit(int status) {
    run(&at_exit);
    if (__pxx_settle_streams)
        __pxx_settle_streams();
    _Exit(status);
}

void quick_exit(int status) {
    run(&at_quick);
    _Exit(status);
}
