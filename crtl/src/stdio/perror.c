#include <stdio.h>

void perror(const char *subject) {
    if (subject && *subject)
        fprintf(stderr, "%s: %m\n", subject);
    else
        fprintf(stderr, "%m\n");
}
