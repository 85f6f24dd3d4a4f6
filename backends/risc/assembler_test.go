package risc_test

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pxx/backends/mach"
	"pxx/test/harness"
)

var assemblerFlags = map[string][]string{
	"aarch64": {"-triple=aarch64"},
	"arm32":   {"-triple=armv7a-linux-gnueabihf", "-mattr=+vfp3"},
	"riscv32": {"-triple=riscv32", "-mattr=+m,+a,+c,-relax"},
	"xtensa":  {"-triple=xtensa", "-mcpu=esp32"},
}

// LLVM assembles the listing of an object, and must come to the object's bytes.
func TestLLVMAssemblesTheSameBytes(t *testing.T) {
	harness.Need(t, harness.LLVM)
	programs, err := harness.Find(harness.Varied("../../test")...)
	check(t, err)
	for _, variant := range harness.Variants() {
		for _, p := range programs {
			for _, level := range []int{0, 2} {
				if assemblerFlags[variant.Target] == nil {
					continue
				}
				t.Run(fmt.Sprintf("%s/%s-O%d", strings.TrimPrefix(p.Name(), "../../test/"), variant.Name, level), func(t *testing.T) {
					t.Parallel()
					options := variant.Apply(p.Options(level))
					options.Object = true
					object, routines, err := harness.Listed(options)
					check(t, err)
					compare(t, variant.Target, object, routines)
				})
			}
		}
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readObject(t *testing.T, object []byte) (code []byte, symbols []elf.Symbol) {
	file, err := elf.NewFile(bytes.NewReader(object))
	check(t, err)
	code, err = file.Section(".text").Data()
	check(t, err)
	symbols, _ = file.Symbols()
	return code, symbols
}

var quotedSymbol = regexp.MustCompile(`".*"`)

func isLabel(line mach.Line) bool { return strings.HasSuffix(line.Text, ":") }

// place gives the lines of all routines at their offsets in the section, with labels that are unique.
func place(symbols []elf.Symbol, routines map[string][]mach.Line) (placed []mach.Line) {
	slices.SortFunc(symbols, func(a, b elf.Symbol) int { return int(a.Value) - int(b.Value) })
	for i, symbol := range symbols {
		lines := routines[symbol.Name]
		// Literals may lie before the entry.
		entry := slices.IndexFunc(lines, func(line mach.Line) bool { return !isLabel(line) && line.Text[0] != '.' })
		for _, line := range lines {
			text := strings.ReplaceAll(quotedSymbol.ReplaceAllString(line.Text, "elsewhere"), ".L", fmt.Sprintf(".L%d_", i))
			placed = append(placed, mach.Line{Offset: int32(symbol.Value) - lines[entry].Offset + line.Offset, Text: text})
		}
		delete(routines, symbol.Name)
	}
	return placed
}

// resolveLiterals fills in what LLVM leaves to the linker: the words from an l32r, rounded up, back to its literal.
func resolveLiterals(code []byte, lines []mach.Line) {
	labels := map[string]int32{}
	for _, line := range lines {
		if isLabel(line) {
			labels[line.Text] = line.Offset
		} else if _, label, _ := strings.Cut(line.Text, ", "); strings.HasPrefix(line.Text, "l32r") {
			binary.LittleEndian.PutUint16(code[line.Offset+1:], uint16(labels[label+":"]/4-(line.Offset+3)/4))
		}
	}
}

func compare(t *testing.T, target string, object []byte, routines map[string][]mach.Line) {
	ours, symbols := readObject(t, object)
	lines := place(symbols, routines)
	if len(routines) > 0 {
		t.Fatal("listed, but not in the object:", slices.Sorted(maps.Keys(routines)))
	}
	var source strings.Builder
	for _, line := range lines {
		if target == "riscv32" {
			source.WriteString(map[bool]string{true: ".option norvc\n", false: ".option rvc\n"}[ours[line.Offset]&3 == 3])
		}
		fmt.Fprintf(&source, ".org %d, %d\n%s\n", line.Offset, ours[max(line.Offset, 1)-1], line.Text)
	}
	command := append([]string{harness.LLVM.Command, "-filetype=obj"}, assemblerFlags[target]...)
	outcome, err := harness.Command{Args: command, Input: source.String()}.Run()
	if check(t, err); outcome.Status != 0 {
		t.Fatalf("%.500s", outcome.Stderr)
	}
	theirs, _ := readObject(t, []byte(outcome.Stdout))
	resolveLiterals(theirs, lines)
	failures := 0
	for i, line := range lines {
		end := int32(len(theirs))
		if i+1 < len(lines) {
			end = lines[i+1].Offset
		}
		if got, want := ours[line.Offset:end], theirs[line.Offset:end]; !bytes.Equal(got, want) {
			t.Errorf("%q is encoded as %x, and by LLVM as %x", line.Text, got, want)
			if failures++; failures == 5 {
				return
			}
		}
	}
}
