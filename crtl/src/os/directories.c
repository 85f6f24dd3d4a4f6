/* The kernel's records of a directory are laid out as struct dirent is, but end with their names. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

struct __dirstream {
    int fd, at, length;
    /* The second part lets a program copy the last record as a whole struct. */
    _Alignas(struct dirent) char records[4096], slack[sizeof(struct dirent)];
};

DIR *fdopendir(int fd) {
    struct stat status;
    if (fstat(fd, &status) < 0)
        return NULL;
    if (!S_ISDIR(status.st_mode)) {
        errno = ENOTDIR;
        return NULL;
    }
    DIR *d = calloc(1, sizeof *d);
    if (d)
        d->fd = fd;
    return d;
}

DIR *opendir(const char *path) {
    int fd = kernel_open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
    DIR *d = fd < 0 ? NULL : fdopendir(fd);
    if (fd >= 0 && !d)
        kernel(CallClose, fd);
    return d;
}

struct dirent *readdir(DIR *d) {
    if (d->at >= d->length) {
        d->at = 0;
        if ((d->length = kernel(CallGetdents64, d->fd, d->records, sizeof d->records)) <= 0)
            return NULL;
    }
    struct dirent *entry = (struct dirent *)(d->records + d->at);
    d->at += entry->d_reclen;
    return entry;
}

void rewinddir(DIR *d) {
    kernel_seek(d->fd, 0, SEEK_SET);
    d->at = d->length = 0;
}

int dirfd(DIR *d) { return d->fd; }

int closedir(DIR *d) {
    int fd = d->fd;
    free(d);
    return kernel(CallClose, fd);
}

int alphasort(const struct dirent **a, const struct dirent **b) { return strcmp((*a)->d_name, (*b)->d_name); }

/* The list doubles whenever its length is a power of two. */
static _Bool append_copy(struct dirent ***list, int count, const struct dirent *entry) {
    struct dirent **grown = count & (count - 1) ? *list : reallocarray(*list, count ? 2 * count : 1, sizeof *grown);
    if (grown)
        *list = grown;
    return grown && (grown[count] = malloc(entry->d_reclen)) && memcpy(grown[count], entry, entry->d_reclen);
}

int scandir(const char *path, struct dirent ***found, int (*wanted)(const struct dirent *),
            int (*compare)(const struct dirent **, const struct dirent **)) {
    DIR *d = opendir(path);
    if (!d)
        return -1;
    struct dirent **list = NULL, *entry;
    int count = 0;
    while ((entry = readdir(d))) {
        if (wanted && !wanted(entry))
            continue;
        if (!append_copy(&list, count, entry))
            break;
        count++;
    }
    _Bool complete = d->length == 0;
    closedir(d);
    if (!complete) {
        while (count > 0)
            free(list[--count]);
        free(list);
        return -1;
    }
    if (compare)
        qsort(list, count, sizeof *list, (int (*)(const void *, const void *))compare);
    *found = list;
    return count;
}
