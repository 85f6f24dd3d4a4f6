/* A library that is unloaded gives its memory back. */
#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

static long mapped_kb(void) {
    long pages = 0;
    FILE *status = fopen("/proc/self/statm", "r");
    fscanf(status, "%ld", &pages);
    fclose(status);
    return pages * (getpagesize() / 1024);
}

int main(void) {
    enum { rounds = 200 };
    long before = mapped_kb();
    for (int round = 0; round < rounds; round++) {
        void *library = dlopen("./liblitter.so", RTLD_NOW);
        int (*churn)(void) = dlsym(library, "Churn");
        if (churn() != 5000) return 1;
        dlclose(library);
    }
    printf("%ld kB a round\n", (mapped_kb() - before) / rounds);
}
