#ifndef __PXX_SYS_TYPES_H
#define __PXX_SYS_TYPES_H

#include <pxx/timespec.h>

typedef __ssize_t ssize_t;
typedef __off_t off_t, off64_t;
typedef __INT64_TYPE__ blkcnt_t;
typedef __UINT64_TYPE__ dev_t, ino_t;
typedef int pid_t, clockid_t, key_t;
typedef unsigned mode_t, uid_t, gid_t, id_t, useconds_t;
typedef long clock_t, suseconds_t;
#ifdef __aarch64__
typedef int blksize_t;
typedef unsigned nlink_t;
#else
typedef long blksize_t;
typedef unsigned long nlink_t;
#endif

typedef __INT8_TYPE__ int8_t;
typedef __INT16_TYPE__ int16_t;
typedef __INT32_TYPE__ int32_t;
typedef __INT64_TYPE__ int64_t;
typedef unsigned char u_char, u_int8_t;
typedef unsigned short u_short, ushort, u_int16_t;
typedef unsigned u_int, uint, u_int32_t;
typedef unsigned long u_long, ulong;
typedef __UINT64_TYPE__ u_int64_t;

#endif
