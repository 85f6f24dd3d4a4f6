package x86

import (
	"strconv"
	"strings"

	"pxx/backends/codegen"
	"pxx/backends/mach"
)

// The text of instructions, in Intel's syntax.

var (
	legacyNames    = [...]string{"ax", "cx", "dx", "bx", "sp", "bp", "si", "di"}
	conditionNames = [...]string{"o", "no", "b", "ae", "e", "ne", "be", "a", "s", "ns", "p", "np", "l", "ge", "le", "g"}
	sizeNames      = [...]string{1: "byte", 2: "word", 4: "dword", 8: "qword", 10: "tbyte", 16: "xmmword"}
	sizeSuffixes   = [...]string{1: "b", 2: "w", 4: "d", 8: ""}
)

// note lists an instruction. Empty operands are left out.
func (a *assembler) note(mnemonic string, operands ...string) {
	if !a.code.Listing {
		return
	}
	separator := " "
	for _, text := range operands {
		if text != "" {
			mnemonic += separator + text
			separator = ", "
		}
	}
	a.code.Note(mnemonic)
}

func registerName(r mach.Reg, size int64) string {
	n := int(number(r))
	switch {
	case r >= XMM0:
		return "xmm" + strconv.Itoa(n)
	case r >= R8:
		return "r" + strconv.Itoa(n) + sizeSuffixes[size]
	case size == 1:
		return strings.TrimSuffix(legacyNames[n], "x") + "l"
	case size == 4:
		return "e" + legacyNames[n]
	case size == 8:
		return "r" + legacyNames[n]
	}
	return legacyNames[n]
}

func (imm immediate) text() string {
	if imm.size == 0 {
		return ""
	}
	return strconv.FormatInt(imm.value, 10)
}

func (a *assembler) operandText(o operand) string {
	switch {
	case o.reg != mach.NoReg:
		return registerName(o.reg, o.size)
	case o.size == 0:
		return "[" + a.addressText(o) + "]"
	}
	return sizeNames[o.size] + " [" + a.addressText(o) + "]"
}

func (a *assembler) addressText(o operand) string {
	var terms []string
	if o.mem.Base != mach.NoReg {
		terms = append(terms, registerName(o.mem.Base, a.Word))
	}
	if o.mem.Index != mach.NoReg {
		terms = append(terms, registerName(o.mem.Index, a.Word)+"*"+strconv.Itoa(1<<o.mem.Shift))
	}
	if o.label != mach.NoLabel {
		terms = append(terms, "<"+codegen.LabelName(o.label)+">")
	} else if o.mem.Area == mach.TableEntry {
		terms = append(terms, "<"+a.module.Symbols[o.mem.ID].Name+"@got>")
	} else if o.mem.Area == mach.Symbol {
		terms = append(terms, "<"+a.module.Symbols[o.mem.ID].Name+">")
	}
	if o.mem.Offset != 0 || len(terms) == 0 {
		terms = append(terms, strconv.Itoa(int(o.mem.Offset)))
	}
	return strings.Replace(strings.Join(terms, "+"), "+-", "-", 1)
}
