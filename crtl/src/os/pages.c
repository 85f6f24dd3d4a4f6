#include <errno.h>
#include <sys/mman.h>
#include <unistd.h>

#include "kernel.h"

void *mmap(void *address, size_t size, int protection, int flags, int fd, off_t offset) {
    return (void *)kernel_map(address, size, protection, flags, fd, offset);
}

int mprotect(void *address, size_t size, int protection) { return kernel(CALL_MPROTECT, address, size, protection); }
int munmap(void *address, size_t size) { return kernel(CALL_MUNMAP, address, size); }
int getpagesize(void) { return PAGE_BYTES; }
long sysconf(int name) { return name == _SC_PAGESIZE ? PAGE_BYTES : name == _SC_CLK_TCK ? 100 : __pxx_fail(EINVAL); }
