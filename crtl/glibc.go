package crtl

import (
	"slices"
	"strings"
)

// These functions of a 32-bit glibc have narrower times or offsets than crtl's, unless its headers rename them.
const (
	narrowTypes = `stat lstat fstat fstatat stat64 lstat64 fstat64 fstatat64 getrlimit setrlimit getrusage
	select utime utimes setitimer time difftime mktime timegm gmtime gmtime_r localtime localtime_r ctime ctime_r
	gettimeofday clock_gettime clock_getres timespec_get nanosleep`
	narrow = narrowTypes + " readdir scandir alphasort lseek pread pwrite truncate ftruncate fseeko ftello fgetpos fsetpos mmap"
)

// The headers rename these too, but both forms take the same arguments.
const alsoRenamed = " open openat creat fopen freopen tmpfile mkstemp fcntl ioctl"

// NarrowNames lists the functions that crtl cannot stand in for in a 32-bit object.
func NarrowNames() []string { return strings.Fields(narrow) }

// UnlikeUnixType lists those of them that the types of unit UnixType do not suit, where those are glibc's.
func UnlikeUnixType() []string { return strings.Fields(narrowTypes) }

// PlainName undoes the renaming by which glibc's headers choose C99's scanf, and 64-bit times and offsets.
func PlainName(name string) string {
	plain := strings.NewReplacer("__", "", "_time64", "", "64", "").Replace(name)
	if plain != name && slices.Contains(strings.Fields(narrow+alsoRenamed), plain) {
		return plain
	}
	return strings.TrimPrefix(name, "__isoc99_")
}
