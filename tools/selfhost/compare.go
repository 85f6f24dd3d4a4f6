package main

import (
	"bytes"
	"debug/elf"
	"errors"
	"fmt"
	"os"
	"slices"
)

// compare gives an error that says where two executables first differ, if they do.
func compare(pathA, pathB string) error {
	a, errA := os.ReadFile(pathA)
	b, errB := os.ReadFile(pathB)
	if err := errors.Join(errA, errB); err != nil || bytes.Equal(a, b) {
		return err
	}
	return fmt.Errorf("%s and %s differ, first %s", pathA, pathB, firstDifference(a, b))
}

type function struct {
	name string
	code []byte
}

// functions gives those of an executable in the order of their addresses, or none if it cannot be read.
func functions(executable []byte) (list []function) {
	file, err := elf.NewFile(bytes.NewReader(executable))
	if err != nil {
		return nil
	}
	symbols, _ := file.Symbols()
	slices.SortStableFunc(symbols, func(a, b elf.Symbol) int { return int(a.Value - b.Value) })
	for _, symbol := range symbols {
		if elf.ST_TYPE(symbol.Info) != elf.STT_FUNC || int(symbol.Section) >= len(file.Sections) {
			continue
		}
		section := file.Sections[symbol.Section]
		if start := section.Offset + symbol.Value - section.Addr; start+symbol.Size <= uint64(len(executable)) {
			list = append(list, function{symbol.Name, executable[start:][:symbol.Size]})
		}
	}
	return list
}

// firstDifference prefers a function whose size changed, since that also changes every call that reaches across it.
func firstDifference(a, b []byte) string {
	inA, inB := functions(a), functions(b)
	for _, differ := range []func(f, g function) bool{
		func(f, g function) bool { return f.name != g.name || len(f.code) != len(g.code) },
		func(f, g function) bool { return !bytes.Equal(f.code, g.code) },
	} {
		for i := range min(len(inA), len(inB)) {
			if differ(inA[i], inB[i]) {
				return "in the function " + inA[i].name
			}
		}
	}
	offset := 0
	for offset < min(len(a), len(b)) && a[offset] == b[offset] {
		offset++
	}
	return fmt.Sprintf("at byte %d, outside any function", offset)
}
