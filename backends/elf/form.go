package elf

import "strings"

// Form is what an ELF file is for.
type Form uint8

const (
	Unknown Form = iota
	Relocatable
	Executable
	Shared
)

// FormOf tells it from the start of a file. A position-independent executable differs from a library by its interpreter.
func FormOf(head string) Form {
	if !strings.HasPrefix(head, "\x7FELF") {
		return Unknown
	}
	r := &reader{file: head, at: 16, sizes: sizesOf(strings.HasPrefix(head, "\x7FELF\x02"))}
	switch r.field(2) {
	case typeObject:
		return Relocatable
	case typeExecutable:
		return Executable
	case typeShared:
		if r.hasInterpreter() {
			return Executable
		}
		return Shared
	}
	return Unknown
}

func (r *reader) hasInterpreter() bool {
	r.at = 24 + r.sizes.word
	table := r.native()
	r.at += r.sizes.word + 4 + 2
	size := r.field(2)
	for i := range r.field(2) {
		r.at = table + i*size
		if r.field(4) == segmentInterpreter {
			return true
		}
	}
	return false
}
