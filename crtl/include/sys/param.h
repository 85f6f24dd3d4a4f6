#ifndef __PXX_SYS_PARAM_H
#define __PXX_SYS_PARAM_H

#include <endian.h>
#include <limits.h>
#include <sys/types.h>

#define NBBY CHAR_BIT
#define MAXPATHLEN PATH_MAX
#define MAXHOSTNAMELEN 64

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define howmany(n, unit) (((n) + (unit) - 1) / (unit))
#define roundup(n, unit) (howmany(n, unit) * (unit))

#endif
