package test

import (
	"bufio"
	"debug/dwarf"
	"debug/elf"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"net"
	"strings"
	"testing"

	"pxx/test/harness"
)

// remote speaks gdb's protocol to qemu.
type remote struct {
	*testing.T
	net.Conn
	answers *bufio.Reader
}

func (r remote) ask(format string, args ...any) string {
	packet, sum := fmt.Sprintf(format, args...), byte(0)
	for _, c := range []byte(packet) {
		sum += c
	}
	fmt.Fprintf(r.Conn, "$%s#%02x", packet, sum)
	answer, err := r.answers.ReadString('#')
	check(r.T, err)
	fmt.Fprint(r.Conn, "+")
	_, answer, _ = strings.Cut(answer, "$")
	return strings.TrimSuffix(answer, "#")
}

func (r remote) word(digits string) uint64 {
	bytes, err := hex.DecodeString(digits[:8])
	check(r.T, err)
	return uint64(binary.LittleEndian.Uint32(bytes))
}

// addressOfLine asks Go's reader of DWARF.
func addressOfLine(t *testing.T, data *dwarf.Data, line int) uint64 {
	unit, err := data.Reader().Next()
	check(t, err)
	lines, err := data.LineReader(unit)
	check(t, err)
	var row dwarf.LineEntry
	for row.Line != line {
		check(t, lines.Next(&row))
	}
	return row.Address
}

// frameOffset finds a parameter, which lies at a small distance below the caller's stack pointer.
func frameOffset(t *testing.T, data *dwarf.Data, name string) int64 {
	for reader := data.Reader(); ; {
		entry, err := reader.Next()
		if check(t, err); entry == nil {
			t.Fatal("nothing describes", name)
		}
		if entry.Val(dwarf.AttrName) == name {
			location := entry.Val(dwarf.AttrLocation).([]byte)
			n, length := binary.Uvarint(location[1:])
			return int64(n) - 1<<(7*length)
		}
	}
}

// frameSize asks LLVM how far the caller's stack pointer lies above a1 at an address.
func frameSize(t *testing.T, executable string, address uint64) (size int64) {
	dump, err := harness.Command{Args: []string{"llvm-dwarfdump-22", "--debug-frame", executable}}.Succeed()
	check(t, err)
	for line := range strings.Lines(dump.Stdout) {
		var from uint64
		var register string
		var offset int64
		if n, _ := fmt.Sscanf(strings.Replace(line, "+", " ", 1), " %v: CFA=%s %d", &from, &register, &offset); n == 3 && from <= address {
			size = offset
		}
	}
	return size
}

// In place of gdb, other readers of DWARF lead to a breakpoint and to a variable's value.
func TestDebuggingOnXtensa(t *testing.T) {
	t.Parallel()
	harness.Need(t, harness.LLVM)
	for _, windowed := range []bool{false, true} {
		command := buildForDebugging(t, harness.Variant{Target: "xtensa", Windowed: windowed}, "testdata/debugged.pas")
		executable := command[len(command)-1]
		file, err := elf.Open(executable)
		check(t, err)
		defer file.Close()
		data, err := file.DWARF()
		check(t, err)
		connection, err := net.Dial("unix", serve(t, command))
		check(t, err)
		defer connection.Close()
		qemu, address := remote{t, connection, bufio.NewReader(connection)}, addressOfLine(t, data, 18)
		qemu.ask("Z0,%x,3", address)
		qemu.ask("c")
		registers := qemu.ask("g")
		if pc := qemu.word(registers); pc != address {
			t.Fatalf("it stops at %#x, want %#x", pc, address)
		}
		const windowBase, physical = 38, 1
		a1 := physical + (4*qemu.word(registers[8*windowBase:])+1)%32
		frame := int64(qemu.word(registers[8*a1:])) + frameSize(t, executable, address)
		if n := qemu.word(qemu.ask("m%x,4", frame+frameOffset(t, data, "N"))); n != 20 {
			t.Errorf("windowed %t: N is %d, want 20\n%s", windowed, n, registers)
		}
	}
}
