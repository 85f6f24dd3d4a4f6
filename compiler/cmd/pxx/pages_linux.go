package main

import (
	"runtime"
	"syscall"
)

// preferHugePages has the heap start in memory that the kernel supplies 2 MiB at a time.
// Faulting it in page by page is a fifth of a short build. More than the start does not pay:
// under a hypervisor, a fresh huge page can cost more than the small ones it replaces.
func preferHugePages() {
	if syscall.Madvise(make([]byte, 64<<20), syscall.MADV_HUGEPAGE) == nil {
		runtime.GC() // frees that memory for what follows
	}
}
