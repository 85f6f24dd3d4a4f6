#include "kernel.h"

static int last_error;

int *__errno_location(void) { return &last_error; }

int __pxx_fail(int error) {
    last_error = error;
    return -1;
}

long __pxx_checked(long outcome) { return outcome < 0 && outcome >= -4095 ? __pxx_fail(-outcome) : outcome; }
