#ifndef __PXX_ERR_H
#define __PXX_ERR_H

#include <pxx/types.h>
#include <stdarg.h>

void warn(const char *, ...) __PXX_PRINTF(1, 2);
void warnx(const char *, ...) __PXX_PRINTF(1, 2);
void err(int, const char *, ...) __PXX_PRINTF(2, 3) __PXX_NORETURN;
void errx(int, const char *, ...) __PXX_PRINTF(2, 3) __PXX_NORETURN;
void vwarn(const char *, va_list);
void vwarnx(const char *, va_list);
void verr(int, const char *, va_list) __PXX_NORETURN;
void verrx(int, const char *, va_list) __PXX_NORETURN;

#endif
