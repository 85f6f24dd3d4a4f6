#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "../os/kernel.h"
#include "program.h"

static size_t name_length(const char *entry) { return strcspn(entry, "="); }
static bool is_name(const char *name) { return name && *name && !name[name_length(name)]; }

/* The name may be followed by = and a value. */
static char **find(const char *name) {
    size_t length = name_length(name);
    for (char **entry = environ; entry && *entry; entry++)
        if (strncmp(*entry, name, length) == 0 && (*entry)[length] == '=')
            return entry;
    return NULL;
}

char *getenv(const char *name) {
    char **entry = is_name(name) ? find(name) : NULL;
    return entry ? *entry + strlen(name) + 1 : NULL;
}

int unsetenv(const char *name) {
    if (!is_name(name))
        return __pxx_fail(EINVAL);
    for (char **entry; (entry = find(name));)
        for (; *entry; entry++)
            entry[0] = entry[1];
    return 0;
}

static int append(char *text) {
    static char **own_table;
    size_t count = 0;
    while (environ && environ[count])
        count++;
    char **table = malloc((count + 2) * sizeof *table);
    if (!table)
        return -1;
    memcpy(table, environ, count * sizeof *table);
    table[count] = text;
    table[count + 1] = NULL;
    free(own_table);
    environ = own_table = table;
    return 0;
}

/* A replaced entry is never freed, since the program may still hold its value. */
int putenv(char *text) {
    if (!text[name_length(text)])
        return unsetenv(text);
    char **entry = find(text);
    if (!entry)
        return append(text);
    *entry = text;
    return 0;
}

int setenv(const char *name, const char *value, int replace) {
    if (!is_name(name))
        return __pxx_fail(EINVAL);
    if (!replace && find(name))
        return 0;
    char *text = malloc(strlen(name) + strlen(value) + 2);
    return text ? putenv(strcat(strcat(strcpy(text, name), "="), value)) : -1;
}
