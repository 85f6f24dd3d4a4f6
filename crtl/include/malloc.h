#ifndef __PXX_MALLOC_H
#define __PXX_MALLOC_H

#include <stdlib.h>

void *memalign(size_t, size_t);

#endif
