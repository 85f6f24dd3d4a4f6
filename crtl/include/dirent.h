#ifndef __PXX_DIRENT_H
#define __PXX_DIRENT_H

#include <sys/types.h>

#define DT_UNKNOWN 0
#define DT_FIFO 1
#define DT_CHR 2
#define DT_DIR 4
#define DT_BLK 6
#define DT_REG 8
#define DT_LNK 10
#define DT_SOCK 12

typedef struct __dirstream DIR;

struct dirent {
    ino_t d_ino;
    off_t d_off;
    unsigned short d_reclen;
    unsigned char d_type;
    char d_name[256];
};

DIR *opendir(const char *);
DIR *fdopendir(int);
struct dirent *readdir(DIR *) __PXX_WIDE(readdir64);
void rewinddir(DIR *);
int dirfd(DIR *);
int closedir(DIR *);
int scandir(const char *, struct dirent ***, int (*)(const struct dirent *),
            int (*)(const struct dirent **, const struct dirent **)) __PXX_WIDE(scandir64);
int alphasort(const struct dirent **, const struct dirent **) __PXX_WIDE(alphasort64);

#endif
