package abi

import (
	"pxx/backends/mach"
	"pxx/ir"
)

// Transfer emits the code for one piece of an argument, which lies at the address place.
type Transfer func(p Piece, place ir.Value)

// List describes a target's va_list. Its code asks the convention where an argument would go.
type List struct {
	Convention Convention
	Size       int64
	IsArray    bool
	// Saved has each argument register, at its Offset in the area where a variadic function saves them.
	Saved []Piece
	// Contiguous says that this area must lie directly below the stack arguments.
	Contiguous bool
	// Start emits the code that points a list to where a walk stands.
	Start func(b *ir.Builder, list, registers, stack ir.Value, at Cursor)
	// Step emits the code that moves a list past an argument.
	Step func(b *ir.Builder, list ir.Value, class ir.Class, transfer Transfer)
}

// SavedRun describes count registers that follow each other, from an offset in the area on.
func SavedRun(first mach.Reg, count int, t ir.Type, offset int64) (saved []Piece) {
	for i := range int64(count) {
		saved = append(saved, Piece{Reg: first + mach.Reg(i), Type: t, Offset: offset + i*t.Size(), Size: t.Size()})
	}
	return saved
}

// AreaSize is the size of the area for the registers.
func (l *List) AreaSize() int64 {
	if len(l.Saved) == 0 {
		return 0
	}
	last := l.Saved[len(l.Saved)-1]
	return ir.AlignUp(last.Offset+last.Size, mach.StackAlign)
}

// SavedAt gives the offset of a register in that area, if it is one for arguments.
func (l *List) SavedAt(r mach.Reg) (offset int64, isSaved bool) {
	for _, p := range l.Saved {
		if p.Reg == r {
			return p.Offset, true
		}
	}
	return 0, false
}

// Alone places an argument of a tail as if it were the first, and gives the registers that it takes.
func (l *List) Alone(class ir.Class) (pieces []Piece, taken Cursor) {
	pieces = l.Convention.Argument(nil, &taken, class, InTail)
	return pieces, taken
}

// InMemory gives the piece of an argument that finds the registers taken, and the multiple at which it starts.
func (l *List) InMemory(class ir.Class, ptr ir.Type) (p Piece, align int64) {
	full := Cursor{Stack: ptr.Size()}
	for _, saved := range l.Saved {
		if saved.Type.IsFloat() {
			full.Floats++
		} else {
			full.Ints++
		}
	}
	if pieces := l.Convention.Argument(nil, &full, class, InTail); len(pieces) > 0 {
		return pieces[0], pieces[0].Stack
	}
	return Piece{}, ptr.Size()
}

// RoundUp emits the rounding up of x, a multiple of the word size, to one of align.
func RoundUp(b *ir.Builder, x ir.Value, align int64) ir.Value {
	if align <= b.Ptr.Size() {
		return x
	}
	return b.BinaryInt(ir.And, b.BinaryInt(ir.Add, x, align-1), -align)
}

// StepInMemory moves the pointer at the address next past an argument.
func (l *List) StepInMemory(b *ir.Builder, next ir.Value, class ir.Class, transfer Transfer) {
	p, align := l.InMemory(class, b.Ptr)
	place := RoundUp(b, b.Load(b.Ptr, next, 0), align)
	transfer(p, place)
	b.Store(b.Ptr, next, 0, b.BinaryInt(ir.Add, place, ir.AlignUp(p.Size, b.Ptr.Size())))
}

// PointerList is the va_list of a 32-bit target on which it is one pointer, that
// runs through count saved registers and on into the stack arguments.
func PointerList(conv Convention, first mach.Reg, count int) *List {
	l := &List{Convention: conv, Size: 4, Saved: SavedRun(first, count, ir.I32, 0), Contiguous: true}
	l.Start = func(b *ir.Builder, list, _, stack ir.Value, at Cursor) {
		b.Store(ir.I32, list, 0, b.BinaryInt(ir.Add, stack, at.Stack-4*int64(count-at.Ints)))
	}
	l.Step = l.StepInMemory
	return l
}
