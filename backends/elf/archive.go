package elf

import (
	"strconv"
	"strings"
)

const (
	archiveMagic     = "!<arch>\n"
	memberHeaderSize = 60
)

// Archive is a static library with an index.
type Archive struct {
	members map[int64]string // by offset, until they are taken
	index   map[string]int64
}

// IsArchive reports whether a file is one.
func IsArchive(file string) bool { return strings.HasPrefix(file, archiveMagic) }

// ReadArchive reads an archive's index.
func ReadArchive(file string) (*Archive, error) {
	r, a := &reader{file: file}, &Archive{members: map[int64]string{}, index: map[string]int64{}}
	hasIndex := false
	for at := int64(len(archiveMagic)); at < int64(len(file)) && r.err == nil; {
		size, err := strconv.ParseInt(strings.TrimSpace(r.slice(at+48, 10)), 10, 64)
		if err != nil {
			r.fail("a member has no size")
		}
		a.members[at] = r.slice(at+memberHeaderSize, size)
		if r.slice(at, 2) == "/ " {
			hasIndex = a.readIndex(a.members[at])
		}
		at += memberHeaderSize + size + size&1
	}
	if !hasIndex && len(a.members) > 0 {
		r.fail("the archive has no index; run ranlib on it")
	}
	return a, r.err
}

// readIndex reads a big-endian count, that many offsets, and that many names.
func (a *Archive) readIndex(index string) bool {
	r := &reader{file: index}
	number := func(i int64) (n int64) {
		for _, b := range []byte(r.slice(4*i, 4)) {
			n = n<<8 | int64(b)
		}
		return n
	}
	count := number(0)
	names := r.slice(4*(1+count), int64(len(index))-4*(1+count))
	for i := int64(0); i < count && r.err == nil; i++ {
		var name string
		name, names, _ = strings.Cut(names, "\x00")
		if a.index[name] == 0 {
			a.index[name] = number(1 + i)
		}
	}
	return r.err == nil
}

// Take gives the member that defines a symbol, but each member only once.
func (a *Archive) Take(symbol string) (member string, found bool) {
	member, found = a.members[a.index[symbol]]
	delete(a.members, a.index[symbol])
	return member, found
}
