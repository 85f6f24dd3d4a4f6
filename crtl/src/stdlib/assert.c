#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "program.h"

void __assert_fail(const char *condition, const char *file, unsigned line, const char *function) {
    fprintf(stderr, "%s: %s:%u: %s: Assertion `%s' failed.\n", __pxx_program_name(), file, line, function, condition);
    abort();
}
