package x86_test

import (
	"bytes"
	"debug/elf"
	"fmt"
	"strings"
	"testing"

	"pxx/backends/mach"
	"pxx/backends/x86"
	"pxx/test/harness"
)

// Every instruction of these programs, as linked, must be what its listing says.
func TestProgramsDecode(t *testing.T) {
	programs, err := harness.Find(harness.Varied("../../test")...)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range programs {
		for i, target := range []string{"x86_64", "x86_64", "i386", "i386"} {
			level := i % 2 * 2
			t.Run(fmt.Sprintf("%s/%s-O%d", strings.TrimPrefix(p.Name(), "../../test/"), target, level), func(t *testing.T) {
				t.Parallel()
				options := p.Options(level)
				options.Target = target
				executable, routines, err := harness.Listed(options)
				if err != nil {
					t.Fatal(err)
				}
				checkExecutable(t, executable, routines)
			})
		}
	}
}

func checkExecutable(t *testing.T, executable []byte, routines map[string][]mach.Line) {
	file, err := elf.NewFile(bytes.NewReader(executable))
	if err != nil {
		t.Fatal(err)
	}
	symbols, err := file.Symbols()
	if err != nil {
		t.Fatal(err)
	}
	decoder := x86.Decoder{Bits: 32 * int(file.Class), Symbols: map[string]uint64{}}
	for _, symbol := range symbols {
		decoder.Symbols[symbol.Name] = symbol.Value
	}
	text := file.Section(".text")
	for _, symbol := range symbols {
		lines, isListed := routines[symbol.Name]
		if !isListed {
			continue // the linker's stub for an imported routine
		}
		delete(routines, symbol.Name)
		code := executable[text.Offset+symbol.Value-text.Addr:][:symbol.Size]
		if err := decoder.Check(code, symbol.Value, lines); err != nil {
			t.Errorf("%s: %v", symbol.Name, err)
		}
	}
	for name := range routines {
		t.Errorf("%s is listed, but is not in the executable", name)
	}
}
