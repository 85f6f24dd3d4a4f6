#ifndef __PXX_SCHED_H
#define __PXX_SCHED_H

#include <sys/types.h>

int sched_yield(void);

#endif
