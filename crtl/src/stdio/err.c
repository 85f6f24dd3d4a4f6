/* BSD's messages on standard error. Those with an x leave out the text of errno. */
#include <err.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../stdlib/program.h"

static void report(const char *format, va_list list, const char *cause) {
    fprintf(stderr, "%s: ", __pxx_program_name());
    if (format)
        vfprintf(stderr, format, list);
    fprintf(stderr, "%s%s\n", format && *cause ? ": " : "", cause);
}

void vwarn(const char *format, va_list list) { report(format, list, strerror(errno)); }
void vwarnx(const char *format, va_list list) { report(format, list, ""); }
void verr(int status, const char *format, va_list list) { vwarn(format, list), exit(status); }
void verrx(int status, const char *format, va_list list) { vwarnx(format, list), exit(status); }

#define WITH_LIST(call) \
    va_list list; \
    va_start(list, format); \
    call; \
    va_end(list)

void warn(const char *format, ...) { WITH_LIST(vwarn(format, list)); }
void warnx(const char *format, ...) { WITH_LIST(vwarnx(format, list)); }
void err(int status, const char *format, ...) { WITH_LIST(verr(status, format, list)); }
void errx(int status, const char *format, ...) { WITH_LIST(verrx(status, format, list)); }
