/* The layouts and constants in which the processors' C libraries differ. */
#ifndef __PXX_PROCESSOR_H
#define __PXX_PROCESSOR_H

#ifdef __x86_64__

#define __PXX_JMP_BUF_WORDS 8
#define __PXX_O_DIRECTORY 0200000
#define __PXX_O_NOFOLLOW 0400000
#define __PXX_MAP_ANONYMOUS 0x20
#define __PXX_STAT_FIELDS \
    dev_t st_dev; \
    ino_t st_ino; \
    nlink_t st_nlink; \
    mode_t st_mode; \
    uid_t st_uid; \
    gid_t st_gid; \
    dev_t st_rdev; \
    off_t st_size; \
    blksize_t st_blksize; \
    blkcnt_t st_blocks; \
    struct timespec st_atim, st_mtim, st_ctim; \
    long __reserved[3];

#else
#error "the C library does not know this processor"
#endif

#endif
