package x86

import (
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/arch/x86/x86asm"

	"pxx/backends/mach"
)

// Decoder holds a listing against what x86asm reads from the linked bytes.
type Decoder struct {
	// Symbols has the addresses that are known. Any other symbol must at least lead to the same address each time.
	Symbols map[string]uint64
	Bits    int // 32 or 64
	labels  map[string]uint64
}

// Check decodes a routine that starts at an address.
func (d *Decoder) Check(code []byte, address uint64, lines []mach.Line) error {
	d.labels = map[string]uint64{}
	var listed []mach.Line
	for _, line := range lines {
		if label, found := strings.CutSuffix(line.Text, ":"); found {
			d.labels[label] = address + uint64(line.Offset)
		} else {
			listed = append(listed, line)
		}
	}
	at := 0
	for _, line := range append(listed, mach.Line{Offset: int32(len(code))}) {
		for at < int(line.Offset) {
			padding, err := x86asm.Decode(code[at:line.Offset], d.Bits)
			if err != nil || padding.Op != x86asm.NOP {
				return fmt.Errorf("the bytes %x before %q are not listed", code[at:line.Offset], line.Text)
			}
			at += padding.Len
		}
		if at != int(line.Offset) {
			return fmt.Errorf("the instruction before %q runs into it", line.Text)
		}
		if line.Text == "" {
			break
		}
		length, err := d.line(code[at:], address+uint64(at), line.Text)
		if err != nil {
			return fmt.Errorf("at %#x, %q is encoded as %x: %w", at, line.Text, code[at:at+length], err)
		}
		at += length
	}
	return nil
}

func (d *Decoder) line(code []byte, address uint64, text string) (length int, err error) {
	if directive, word, _ := strings.Cut(text, " "); directive == ".quad" || directive == ".address" {
		got, length := uint64(binary.LittleEndian.Uint32(code)), 4
		if directive == ".quad" || d.Bits == 64 {
			got, length = binary.LittleEndian.Uint64(code), 8
		}
		if got != d.labels[word] && fmt.Sprintf("%#x", got) != word {
			err = fmt.Errorf("that is %#x", got)
		}
		return length, err
	}
	inst, err := x86asm.Decode(code, d.Bits)
	if err != nil {
		return min(len(code), 15), err
	}
	// A symbol's name may hold any character.
	symbol := ""
	if open, end := strings.Index(text, "<"), strings.LastIndex(text, ">"); open >= 0 {
		symbol, text = text[open+1:end], text[:open]+"@"+text[end+1:]
	}
	rest, matches := strings.CutPrefix(text+" ", mnemonic(inst)+" ")
	operands := strings.Split(strings.TrimSpace(rest), ", ")
	for i, arg := range inst.Args {
		if arg == nil || inst.Op == x86asm.MOVSB || inst.Op == x86asm.STOSB {
			matches = matches && (i == len(operands) || i == 0 && rest == "")
			break
		}
		matches = matches && i < len(operands) && d.operand(inst, arg, operands[i], symbol, address+uint64(inst.Len))
	}
	if !matches {
		err = fmt.Errorf("that is %q", x86asm.IntelSyntax(inst, address, nil))
	}
	return inst.Len, err
}

func mnemonic(inst x86asm.Inst) string {
	name := strings.ToLower(strings.TrimSuffix(inst.Op.String(), "_XMM"))
	for _, prefix := range inst.Prefix {
		if prefix&0xFF == x86asm.PrefixLOCK {
			return "lock " + name
		}
		if prefix&0xFF == x86asm.PrefixREP && prefix&x86asm.PrefixImplicit == 0 {
			return "rep " + name
		}
	}
	return name
}

// intelName is the manual's name for a register, which x86asm spells in its own way.
func intelName(r x86asm.Reg) string {
	name := strings.ToLower(r.String())
	switch {
	case r >= x86asm.X0 && r <= x86asm.X15:
		return "xmm" + name[1:]
	case r >= x86asm.SPB && r <= x86asm.DIB:
		return name[:2] + "l"
	case r >= x86asm.R8L && r <= x86asm.R15L:
		return name[:len(name)-1] + "d"
	}
	return name
}

func (d *Decoder) operand(inst x86asm.Inst, arg x86asm.Arg, text, symbol string, next uint64) bool {
	switch arg := arg.(type) {
	case x86asm.Reg:
		return text == intelName(arg)
	case x86asm.Imm:
		n, err := strconv.ParseInt(text, 10, 64)
		unused := 64 - operandBits(inst)
		return err == nil && n<<unused == int64(arg)<<unused
	case x86asm.Rel:
		if text == "@" {
			return d.isAt(symbol, next+uint64(arg))
		}
		return d.labels[text] == next+uint64(arg)
	case x86asm.Mem:
		return d.memory(arg, inst.MemBytes, text, symbol, next)
	}
	return false
}

func operandBits(inst x86asm.Inst) int {
	if r, isRegister := inst.Args[0].(x86asm.Reg); isRegister && r <= x86asm.R15B || inst.MemBytes == 1 {
		return 8
	}
	return inst.DataSize
}

var (
	memoryText = regexp.MustCompile(`^(?:(\w+) )?\[([er]\w+\b)??\+?(?:([er]\w+)\*(\d))?\+?(@)?([-+]?\d+)?\]$`)
	// x86asm gives no size for an 80-bit operand.
	bytesNamed = map[string]int{"byte": 1, "word": 2, "dword": 4, "qword": 8, "tbyte": 0, "xmmword": 16}
)

func (d *Decoder) memory(m x86asm.Mem, size int, text, symbol string, next uint64) bool {
	if before, after, found := strings.Cut(text, strings.ToLower(m.Segment.String())+":"); found {
		m.Segment, text = 0, before+after
	}
	parts := memoryText.FindStringSubmatch(text)
	if parts == nil || bytesNamed[parts[1]] != size || m.Segment != 0 {
		return false
	}
	var base, index, scale string
	target := uint64(int32(m.Disp))
	if m.Base == x86asm.RIP {
		target += next
	} else if m.Base != 0 {
		base = intelName(m.Base)
	}
	if m.Index != 0 {
		index, scale = intelName(m.Index), strconv.Itoa(int(m.Scale))
	}
	if base != parts[2] || index != parts[3] || scale != parts[4] {
		return false
	}
	offset, _ := strconv.ParseInt(parts[6], 10, 64)
	if parts[5] != "" {
		return d.isAt(symbol, target-uint64(offset))
	}
	return target == uint64(offset)
}

func (d *Decoder) isAt(symbol string, address uint64) bool {
	if strings.HasPrefix(symbol, ".L") {
		return d.labels[symbol] == address
	}
	if _, known := d.Symbols[symbol]; !known {
		d.Symbols[symbol] = address
	}
	return d.Symbols[symbol] == address
}
