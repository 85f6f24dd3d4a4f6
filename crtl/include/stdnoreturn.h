#ifndef __PXX_STDNORETURN_H
#define __PXX_STDNORETURN_H

#define noreturn _Noreturn

#endif
