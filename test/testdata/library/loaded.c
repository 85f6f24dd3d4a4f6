/* A thread that has used the library outlives it. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

static void *visit(void *unused) {
    for (int round = 0; round < 2; round++) {
        void *library = dlopen("./libwords.so", RTLD_NOW);
        const char *(*greet)(const char *) = dlsym(library, "greet");
        printf("%s ", greet("guest"));
        printf("%d %d\n", *(int *)dlsym(library, "Calls"), dlsym(library, "Greet") != NULL);
        fflush(stdout);
        dlclose(library);
    }
    return NULL;
}

int main(void) {
    pthread_t thread;
    return pthread_create(&thread, NULL, visit, NULL) || pthread_join(thread, NULL);
}
