#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "program.h"

void __assert_fail(const char *condition, const char *file, unsigned line, const char *function) {
    const char *slash = strrchr(__pxx_program_path, '/');
    fprintf(stderr, "%s: %s:%u: %s: Assertion `%s' failed.\n", slash ? slash + 1 : __pxx_program_path, file, line,
            function, condition);
    abort();
}
