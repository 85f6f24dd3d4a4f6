package x86_64

import (
	"slices"

	"pxx/backends/abi"
	"pxx/backends/mach"
	"pxx/backends/x86"
	"pxx/ir"
)

// systemV is the calling convention of the System V ABI's AMD64 supplement.
type systemV struct{}

const floatArguments = 8

var (
	intArguments = [...]mach.Reg{x86.DI, x86.SI, x86.DX, x86.CX, x86.R8, x86.R9}
	intResults   = [...]mach.Reg{x86.AX, x86.DX}
)

// eightbytes appends the pieces in which a value would travel in registers,
// without choosing the registers. It appends none for one that must be in memory.
func eightbytes(pieces []abi.Piece, class ir.Class) []abi.Piece {
	a := class.Aggregate
	if a == nil && class.Type != ir.Void {
		return append(pieces, abi.Piece{Type: class.Type, Size: class.Type.Size()})
	}
	if a == nil || a.Size > 16 {
		return pieces
	}
	var kinds [2]kind
	for _, field := range a.Fields {
		if field.Offset%field.Type.Size() != 0 {
			return pieces
		}
		for at := field.Offset; at < field.Offset+field.Type.Size(); at += 8 {
			kinds[at/8] = kinds[at/8].with(field.Type)
		}
	}
	if max(kinds[0], kinds[1]) >= x87 {
		return pieces
	}
	for offset := int64(0); offset < a.Size; offset += 8 {
		p := abi.Piece{Type: ir.F64, Offset: offset, Size: min(8, a.Size-offset)}
		switch {
		case kinds[offset/8] == padding && offset > 0:
			continue
		case kinds[offset/8] == integer && p.Size&(p.Size-1) == 0:
			p.Type = ir.IntType(p.Size, false)
		case kinds[offset/8] == integer:
			p.Type = ir.I64
		case p.Size == 4:
			p.Type = ir.F32
		}
		pieces = append(pieces, p)
	}
	return pieces
}

// kind is the class of an eightbyte.
type kind uint8

const (
	padding kind = iota
	integer
	sse
	x87
	memory
)

// with merges in one more field. Only in a union can a long double meet another.
func (k kind) with(field ir.Type) kind {
	other := integer
	if field == ir.LongDouble {
		other = x87
	} else if field.IsFloat() {
		other = sse
	}
	switch {
	case k == padding || k == other:
		return other
	case k != memory && min(k, other) == integer:
		return integer
	}
	return memory
}

// assignRegisters gives each piece the next register of its bank, if all of them fit.
func assignRegisters(pieces []abi.Piece, c *abi.Cursor, ints []mach.Reg) bool {
	next := *c
	for i := range pieces {
		switch isFloat := pieces[i].Type.IsFloat(); {
		case isFloat && next.Floats < floatArguments:
			pieces[i].Reg = x86.XMM0 + mach.Reg(next.Floats)
			next.Floats++
		case !isFloat && next.Ints < len(ints):
			pieces[i].Reg = ints[next.Ints]
			next.Ints++
		default:
			return false
		}
	}
	*c = next
	return len(pieces) > 0
}

func (systemV) Result(pieces []abi.Piece, class ir.Class, _ abi.Role) []abi.Piece {
	isOther := func(f ir.Field) bool { return f.Type != ir.LongDouble }
	if a := class.Aggregate; a != nil && a.Size == 16 && len(a.Fields) > 0 && !slices.ContainsFunc(a.Fields, isOther) {
		return append(pieces, abi.Piece{Reg: x86.ST0, Type: ir.LongDouble, Size: 16, Remote: true})
	}
	pieces = eightbytes(pieces, class)
	assignRegisters(pieces, &abi.Cursor{}, intResults[:])
	return pieces
}

func (systemV) ResultAddress(c *abi.Cursor) (abi.Piece, mach.Reg) {
	c.Ints++
	return abi.Address(x86.DI, ir.I64), x86.AX
}

func (systemV) Argument(pieces []abi.Piece, c *abi.Cursor, class ir.Class, _ abi.Role) []abi.Piece {
	start := len(pieces)
	pieces = eightbytes(pieces, class)
	if assignRegisters(pieces[start:], c, intArguments[:]) {
		return pieces
	}
	return abi.OnStack(pieces[:start], c, class, ir.I64, 0, abi.Align(class))
}
