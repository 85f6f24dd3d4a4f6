/* statx has one layout on all processors, unlike the older calls. */
#include <fcntl.h>
#include <stdint.h>

#include "kernel.h"

enum { BASIC_FIELDS = 0x7ff, EMPTY_PATH = 0x1000 };

struct kernel_time {
    int64_t seconds;
    uint32_t nanoseconds, reserved;
};

struct kernel_device {
    uint32_t major, minor;
};

struct kernel_status {
    uint32_t fields, block_size;
    uint64_t attributes;
    uint32_t links, user, group;
    uint16_t mode, reserved;
    uint64_t node, size, blocks, known_attributes;
    struct kernel_time accessed, born, changed, modified;
    struct kernel_device represented, holder;
    uint64_t more[14];
};

static struct timespec to_timespec(struct kernel_time t) { return (struct timespec){t.seconds, t.nanoseconds}; }

static dev_t to_dev(struct kernel_device d) {
    return (dev_t)(d.major >> 12) << 44 | (dev_t)(d.minor >> 8) << 20 | (d.major & 0xfff) << 8 | (d.minor & 0xff);
}

int fstatat(int directory, const char *path, struct stat *status, int flags) {
    struct kernel_status k;
    if (recent_kernel(CallStatx, directory, path, flags, BASIC_FIELDS, &k) < 0)
        return -1;
    *status = (struct stat){
        .st_dev = to_dev(k.holder), .st_rdev = to_dev(k.represented), .st_ino = k.node, .st_nlink = k.links,
        .st_mode = k.mode, .st_uid = k.user, .st_gid = k.group,
        .st_size = k.size, .st_blksize = k.block_size, .st_blocks = k.blocks,
        .st_atim = to_timespec(k.accessed), .st_mtim = to_timespec(k.modified), .st_ctim = to_timespec(k.changed),
    };
    return 0;
}

int stat(const char *path, struct stat *status) { return fstatat(AT_FDCWD, path, status, 0); }
int lstat(const char *path, struct stat *status) { return fstatat(AT_FDCWD, path, status, AT_SYMLINK_NOFOLLOW); }
int fstat(int fd, struct stat *status) { return fstatat(fd, "", status, EMPTY_PATH); }
