#include <sys/mman.h>
#include <unistd.h>

#include "kernel.h"

void *mmap(void *address, size_t size, int protection, int flags, int fd, off_t offset) {
    return (void *)kernel_map(address, size, protection, flags, fd, offset);
}

int mprotect(void *address, size_t size, int protection) { return kernel(CallMprotect, address, size, protection); }
int msync(void *address, size_t size, int flags) { return kernel(CallMsync, address, size, flags); }
int munmap(void *address, size_t size) { return kernel(CallMunmap, address, size); }
int getpagesize(void) { return __pxx_page_size(); }
