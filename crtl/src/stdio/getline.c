/* Apart from getdelim, because many programs have a getline of their own. */
#include <stdio.h>

ssize_t getline(char **line, size_t *size, FILE *f) { return getdelim(line, size, '\n', f); }
