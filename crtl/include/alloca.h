#ifndef __PXX_ALLOCA_H
#define __PXX_ALLOCA_H

#include <stddef.h>

#undef alloca
#define alloca(size) __builtin_alloca(size)

#endif
