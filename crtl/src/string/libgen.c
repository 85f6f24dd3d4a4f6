#include <libgen.h>
#include <string.h>

/* Cuts off the slashes at the end, but never the whole path. */
static char *trim(char *path) {
    for (size_t length = strlen(path); length > 1 && path[length - 1] == '/'; length--)
        path[length - 1] = 0;
    return path;
}

char *basename(char *path) {
    if (!path || !*path)
        return ".";
    char *slash = strrchr(trim(path), '/');
    return slash && slash[1] ? slash + 1 : path;
}

char *dirname(char *path) {
    char *slash = path ? strrchr(trim(path), '/') : NULL;
    if (!slash)
        return ".";
    slash[1] = 0;
    return trim(path);
}
