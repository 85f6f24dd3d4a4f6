#include <errno.h>
#include <fcntl.h>

#include "../os/kernel.h"
#include "../stdlib/program.h"
#include "stream.h"

/* Our end closes on exec, so that no later child holds the pipe open. */
FILE *popen(const char *command, const char *mode) {
    if ((mode[0] != 'r' && mode[0] != 'w') || (mode[1] && mode[1] != 'e')) {
        errno = EINVAL;
        return NULL;
    }
    int ends[2], ours = *mode == 'w', theirs = !ours;
    if (kernel(CallPipe2, ends, O_CLOEXEC) < 0)
        return NULL;
    FILE *f = __pxx_new_stream(&__pxx_file_device, ends[ours], ours ? O_WRONLY : O_RDONLY);
    if (!f) {
        kernel(CallClose, ends[ours]);
    } else if ((f->child = __pxx_start_shell(command, ends[theirs], theirs)) < 0) {
        fclose(f);
        f = NULL;
    }
    kernel(CallClose, ends[theirs]);
    return f;
}

int pclose(FILE *f) {
    int child = f->child;
    fclose(f);
    return child > 0 ? __pxx_await(child) : __pxx_fail(ECHILD);
}
