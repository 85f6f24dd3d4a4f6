package main

import (
	"runtime"
	"syscall"
)

// preferHugePages has the heap start in memory that the kernel supplies 2 MiB at a time.
// Faulting it in page by page is a fifth of a short build.
func preferHugePages() {
	if syscall.Madvise(make([]byte, 64<<20), syscall.MADV_HUGEPAGE) == nil {
		runtime.GC() // frees that memory for what follows
	}
}
