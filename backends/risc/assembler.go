package risc

import (
	"strconv"
	"strings"

	"pxx/backends/codegen"
	"pxx/backends/mach"
	"pxx/ir"
)

// Assembler collects instructions, and for a listing their text in the GNU assembler's syntax.
type Assembler struct {
	Code   *mach.Code
	Module *ir.Module
	// Spell gives the text of an operand whose verb is the target's own.
	Spell func(verb byte, operand int64) string
}

// Emit adds an instruction of size bytes. In the format, which follows the mnemonic,
// %d stands for a number, %S for a symbol, and %L for a label or, negated, the distance to what follows.
func (a *Assembler) Emit(size int, word uint32, mnemonic, format string, operands ...int64) {
	if a.Code.Listing {
		a.Code.Note(mnemonic + a.expand(format, operands))
	}
	for i := range size {
		a.Code.Bytes = append(a.Code.Bytes, byte(word>>(8*i)))
	}
}

// Word adds an instruction of four bytes.
func (a *Assembler) Word(word uint32, mnemonic, format string, operands ...int64) {
	a.Emit(4, word, mnemonic, format, operands...)
}

func (a *Assembler) expand(format string, operands []int64) (text string) {
	for len(operands) > 0 {
		before, rest, found := strings.Cut(format, "%")
		if !found {
			break
		}
		operand := operands[0]
		if rest[0] != '%' {
			operands = operands[1:]
		}
		text, format = text+before, rest[1:]
		switch rest[0] {
		case '%':
			text += "%"
		case 'd':
			text += strconv.FormatInt(operand, 10)
		case 'L':
			text += "."
			if operand > 0 {
				text += codegen.LabelName(mach.Label(operand))[1:]
			} else {
				text += "+" + strconv.FormatInt(-operand, 10)
			}
		case 'S':
			text += `"` + a.Module.Symbols[operand].Name + `"`
		default:
			text += a.Spell(rest[0], operand)
		}
	}
	return text + format
}

// Relocate has the next instruction refer to a symbol.
func (a *Assembler) Relocate(kind uint32, sym int32) {
	a.Code.Relocate(kind, ir.SymID(sym), mach.NoLabel, 0)
}

// Bind puts a label here.
func (a *Assembler) Bind(label mach.Label) {
	a.Code.Bind(label)
	if a.Code.Listing {
		a.Code.Note(codegen.LabelName(label) + ":")
	}
}
