package arm32

import (
	"pxx/backends/abi"
	"pxx/backends/mach"
	"pxx/ir"
)

// aapcs is the procedure call standard in its VFP variant, which variadic functions do not follow.
// In a cursor, Floats has a bit for each single register that is taken.
type aapcs struct{}

const intArguments, singleArguments = 4, 16

// inSingles places a value in the single registers from number first on.
func inSingles(pieces []abi.Piece, class ir.Class, first int) []abi.Piece {
	for offset := int64(0); offset < class.Size(); {
		single := first + int(offset/4)
		p := abi.Piece{Reg: d0 + mach.Reg(single/2), Type: ir.F64, Offset: offset, Upper: single%2 == 1}
		if p.Upper || class.Size()-offset == 4 {
			p.Type = ir.F32
		}
		p.Size = p.Type.Size()
		pieces, offset = append(pieces, p), offset+p.Size
	}
	return pieces
}

func (aapcs) Result(pieces []abi.Piece, class ir.Class, role abi.Role) []abi.Piece {
	if _, count := abi.Homogeneous(class); count > 0 && role == abi.Ordinary {
		return inSingles(pieces, class, 0)
	}
	if class.Aggregate != nil && class.Size() > 4 {
		return pieces
	}
	return abi.InWords(pieces, class, ir.I32, r0, 2)
}

func (aapcs) ResultAddress(c *abi.Cursor) (abi.Piece, mach.Reg) {
	c.Ints++
	return abi.Address(r0, ir.I32), mach.NoReg
}

func (aapcs) Argument(pieces []abi.Piece, c *abi.Cursor, class ir.Class, role abi.Role) []abi.Piece {
	align := min(abi.NaturalAlign(class), 8)
	if member, count := abi.Homogeneous(class); count > 0 && role == abi.Ordinary {
		// The lowest registers that are free, even if later ones are taken.
		singles := abi.Words(class, ir.I32)
		for first, run := 0, 1<<singles-1; first+singles <= singleArguments; first += int(member.Size() / 4) {
			if c.Floats&(run<<first) == 0 {
				c.Floats |= run << first
				return inSingles(pieces, class, first)
			}
		}
		c.Floats = 1<<singleArguments - 1
		return abi.OnStack(pieces, c, class, ir.I32, 0, align)
	}
	if align == 8 {
		c.Ints += c.Ints & 1
	}
	if c.Stack > 0 && c.Ints+abi.Words(class, ir.I32) > intArguments {
		c.Ints = intArguments
	}
	return abi.Flowing(pieces, c, class, r0, intArguments, align)
}
