package abi

import (
	"pxx/backends/mach"
	"pxx/ir"
)

// ForFrontends gives the operations that read lists, and that build lists and calls at run time.
func (l *List) ForFrontends(ptr ir.Type) *ir.VaList {
	return &ir.VaList{
		Size: l.Size, Align: ptr.Size(), IsArray: l.IsArray, RegisterBytes: l.AreaSize(),
		Arg: l.arg, Put: l.put, Build: l.build, Spread: l.spread,
		ResultIsArgument: func(class ir.Class) bool {
			var plan Plan
			plan.Walk(l.Convention, &ir.Signature{Result: class, Variadic: true})
			return plan.End != Cursor{}
		},
	}
}

func (l *List) arg(b *ir.Builder, list ir.Value, class ir.Class) ir.Value {
	value := b.NewSlot(class.Size(), mach.StackAlign)
	l.Step(b, list, class, func(p Piece, place ir.Value) {
		if p.Indirect {
			b.CopyMem(value, b.Load(b.Ptr, place, 0), class.Size(), Align(class))
		} else {
			b.CopyMem(b.BinaryInt(ir.Add, value, p.Offset), place, p.Size, 4)
		}
	})
	return value
}

func putPiece(b *ir.Builder, p Piece, place, source ir.Value) {
	if p.Indirect {
		b.Store(b.Ptr, place, 0, source)
	} else {
		b.CopyMem(place, b.BinaryInt(ir.Add, source, p.Offset), p.Size, 1)
	}
}

func (l *List) put(b *ir.Builder, list ir.Value, class ir.Class, source ir.Value) {
	l.Step(b, list, class, func(p Piece, place ir.Value) { putPiece(b, p, place, source) })
}

func (l *List) build(b *ir.Builder, list, stack ir.Value, sig *ir.Signature, operands []ir.Value) {
	var plan Plan
	plan.Walk(l.Convention, sig)
	registers := b.BinaryInt(ir.Add, stack, -l.AreaSize())
	place := func(class ir.Class, operand ir.Value, pieces []Piece) {
		source := b.NewSlot(max(class.Size(), 4), mach.StackAlign)
		if class.Aggregate != nil {
			b.CopyMem(source, operand, class.Size(), 1)
		} else {
			b.Store(class.Type.Promoted(), source, 0, operand)
		}
		for _, p := range pieces {
			if class.Type.IsNarrow() {
				p.Size = 4
			}
			if offset, isSaved := l.SavedAt(p.Reg); isSaved {
				putPiece(b, p, b.BinaryInt(ir.Add, registers, offset), source)
			} else if p.Reg == mach.NoReg {
				putPiece(b, p, b.BinaryInt(ir.Add, stack, p.Stack), source)
			}
		}
	}
	if plan.InMemory {
		place(ir.Class{Type: b.Ptr}, operands[0], []Piece{plan.ResultAddress})
	}
	for i, class := range sig.Params {
		place(class, operands[sig.Hidden()+i], plan.Argument(i))
	}
	l.Start(b, list, registers, stack, plan.End)
}

// spread fills every argument register. Its function passes nothing else on the stack,
// and so what it allocates there is where the callee looks for the rest.
func (l *List) spread(b *ir.Builder, hidden []ir.Value, callee, stack, size ir.Value) {
	b.Attrs |= ir.NoInline
	bottom, done := b.Convert(ir.Alloca, b.Ptr, size), b.NewSlot(b.Ptr.Size(), b.Ptr.Size())
	b.Store(b.Ptr, done, 0, b.Word(0))
	test, body, end := b.Label(), b.Label(), b.Label()
	b.Start(test)
	offset := b.Load(b.Ptr, done, 0)
	b.Branch(b.Compare(ir.Lt, offset, size), body, end)
	b.Start(body)
	word := b.Load(b.Ptr, b.Binary(ir.Add, stack, offset), 0)
	b.Emit(ir.Inst{Op: ir.Store, Mem: b.Ptr, Flags: ir.Volatile, Args: [3]ir.Value{b.Binary(ir.Add, bottom, offset), word}})
	b.Store(b.Ptr, done, 0, b.BinaryInt(ir.Add, offset, b.Ptr.Size()))
	b.Jump(test)
	b.Start(end)
	sig, operands := &ir.Signature{Result: b.Sig.Result, Variadic: true}, append([]ir.Value(nil), hidden...)
	for _, p := range l.Saved {
		t := min(p.Type, ir.F64)
		sig.Params = append(sig.Params, ir.Class{Type: t})
		operands = append(operands, b.Load(t, stack, p.Offset-l.AreaSize()))
	}
	if result := b.Call(sig, callee, operands...); sig.Result.Type != ir.Void {
		b.Return(result)
	} else {
		b.Return(ir.None)
	}
}
