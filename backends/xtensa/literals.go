package xtensa

import (
	"pxx/backends/codegen"
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// L32R reaches 256 KiB backwards, and J 128 KiB either way. So a function is cut into stretches of
// instructions: each has a pool of literals before it, and a jump to beyond its neighbours goes through one.

// stretch is a number of instructions that cannot make 64 KiB of code with their pool.
const stretch = 1024

// literal is a number, the address of a symbol, or that of a label in the current function.
type literal struct {
	value int64
	sym   ir.SymID
	label mach.Label
}

type pools struct {
	labels map[literal]mach.Label // of the current pool
	wanted []literal
	tables mach.Label // the first of the jump tables
	owners []*mach.Block
	// The instruction that is being encoded, and the end of its stretch.
	at, end int32
	block   *mach.Block
}

func (e *encoder) want(l literal) {
	if e.labels[l] == mach.NoLabel {
		e.labels[l], e.wanted = e.Code.NewLabels(1), append(e.wanted, l)
	}
}

func (e *encoder) loadLiteral(dst mach.Reg, l literal) {
	e.Code.Branch(literalLoad|number(dst)<<4, e.labels[l])
}

// isFar reports whether a label is that of a block beyond J's reach.
func (e *encoder) isFar(target mach.Label) bool {
	return e.labels[literal{sym: e.Func.Sym, label: target}] != mach.NoLabel
}

// collect notes what the stretch that starts here will load.
func (e *encoder) collect() {
	f := e.Func
	e.labels, e.wanted, e.end = map[literal]mach.Label{}, nil, min(e.at+stretch, int32(len(f.Insts)))
	for i := e.at; i < e.end; i++ {
		switch in := &f.Insts[i]; {
		case in.Mem.Area == mach.Symbol:
			e.want(literal{sym: ir.SymID(in.Mem.ID)})
		case in.Op == mach.Constant && !risc.Fits(in.Imm, 12):
			e.want(literal{value: in.Imm})
		case in.Op == risc.Switch:
			e.want(literal{sym: f.Sym, label: e.tables + mach.Label(in.Imm)})
		case in.Op == risc.Compute && ir.Op(in.Cond) == ir.ReturnAddress:
			e.want(literal{sym: f.Sym})
		}
	}
	for b := range f.Blocks {
		if from := &f.Blocks[b]; from.End > e.at && from.End <= e.end && f.Insts[from.End-1].Op != risc.Switch {
			for _, succ := range from.Succs {
				if distance := f.Blocks[succ].Start - from.End; max(distance, -distance) > stretch {
					e.want(literal{sym: f.Sym, label: mach.BlockLabel(succ)})
				}
			}
		}
	}
}

// pool lays out what is wanted. If control arrives here, it jumps over that.
func (e *encoder) pool(isReached bool) {
	if len(e.wanted) == 0 {
		return
	}
	after := e.Code.NewLabels(1)
	if isReached {
		e.Code.Branch(jump, after)
		e.Code.Align(4)
	}
	for _, l := range e.wanted {
		e.Bind(e.labels[l])
		e.word(l)
	}
	e.Bind(after)
}

func (e *encoder) word(l literal) {
	if l.sym == 0 {
		e.Word(uint32(l.value), ".long", " %d", l.value)
		return
	}
	e.Code.Relocate(relocAbsolute, l.sym, l.label, 0)
	if l.label != mach.NoLabel {
		e.Word(0, ".long", " %L", int64(l.label))
	} else {
		e.Word(0, ".long", " %S", int64(l.sym))
	}
}

// Begin puts the first pool before the function, unless a board starts there.
func (e *encoder) Begin(f *mach.Func) {
	e.Func, e.at, e.block = f, 0, nil
	e.tables, e.owners = e.Code.NewLabels(len(f.Tables)), ir.Resize(e.owners, len(f.Tables))
	e.collect()
	isFirst := e.Module.Symbols[f.Sym].Name == codegen.EntryPoint
	e.pool(isFirst)
	if !isFirst {
		e.Code.Enter()
	}
	e.Encoder.Begin(f)
}

func (e *encoder) Encode(in *mach.Inst, block *mach.Block, next int32) {
	e.at++
	if block != e.block {
		e.at, e.block = block.Start, block
	}
	if e.at >= e.end {
		e.collect()
		e.pool(true)
	}
	if in.Op != risc.Switch {
		e.Encoder.Encode(in, block, next)
		return
	}
	e.owners[in.Imm] = block
	e.loadLiteral(scratch, literal{sym: e.Func.Sym, label: e.tables + mach.Label(in.Imm)})
	e.Switch(in.A, nil)
}

// Switch goes through the table whose address is in the scratch register.
func (e *encoder) Switch(index mach.Reg, _ []mach.Label) {
	e.rst(additions[2], scratch, index, scratch)
	e.Access(mach.Load, ir.I32, scratch, mach.Addr{Base: scratch})
	e.onlyS(jx, scratch)
}

// End lays out the jump tables, where they stand between no jump and its target.
func (e *encoder) End() {
	for i, owner := range e.owners {
		if owner == nil {
			continue
		}
		e.Code.Align(4)
		e.Bind(e.tables + mach.Label(i))
		for _, succ := range e.Func.Tables[i] {
			e.word(literal{sym: e.Func.Sym, label: mach.BlockLabel(owner.Succs[succ])})
		}
	}
}
