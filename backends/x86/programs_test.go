package x86_test

import (
	"bytes"
	"debug/elf"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"pxx/backends/mach"
	"pxx/backends/x86"
	"pxx/compiler"
	"pxx/test/harness"
)

// Every instruction of every test program, as linked, must be what its listing says.
func TestProgramsDecode(t *testing.T) {
	programs, err := harness.Find("../../test/lang", "../../test/rtl", "../../test/units", "../../test/cases", "../../test/bench")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range programs {
		if p.Awaits != "" || p.IsC() {
			continue
		}
		for i, target := range []string{"x86_64", "x86_64", "i386", "i386"} {
			level := i % 2 * 2
			t.Run(fmt.Sprintf("%s/%s-O%d", strings.TrimPrefix(p.Name(), "../../test/"), target, level), func(t *testing.T) {
				t.Parallel()
				options := p.Options(level)
				options.Target, options.Verify = target, false
				executable := compile(t, options)
				options.Listing = true
				checkExecutable(t, executable, parseListing(string(compile(t, options))))
			})
		}
	}
}

func compile(t *testing.T, options compiler.Options) []byte {
	result := compiler.Compile(options)
	if result.Status != compiler.StatusOK {
		t.Fatal(result.Messages)
	}
	return result.Output
}

func parseListing(listing string) map[string][]mach.Line {
	routines := map[string][]mach.Line{}
	for routine := range strings.SplitSeq(strings.TrimSpace(listing), "\n\n") {
		name, body, _ := strings.Cut(routine, ":\n")
		var lines []mach.Line
		placed := 0
		for line := range strings.SplitSeq(body, "\n") {
			number, text, isInstruction := strings.Cut(strings.TrimSpace(line), "  ")
			if !isInstruction {
				lines = append(lines, mach.Line{Text: line})
				continue
			}
			// Labels stand where the next instruction does.
			offset, _ := strconv.ParseInt(number, 16, 32)
			for lines = append(lines, mach.Line{Text: text}); placed < len(lines); placed++ {
				lines[placed].Offset = int32(offset)
			}
		}
		routines[name] = lines
	}
	return routines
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
