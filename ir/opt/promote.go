package opt

import "pxx/ir"

// Promotion turns the fields of slots into SSA values, by Cytron's method:
// values merge at the iterated dominance frontier of the stores.
//
// A pad cannot have a phi, so it merges by loading the field. If such a load is
// needed, the stores to that field stay, and it lives both in memory and in values.

type promoter struct {
	*optimizer
	uses     slotUses
	splitter splitter

	variables  []variable // number 0 is none
	owner      []int32    // the variable of each cell
	variableOf []int32    // the variable that a Load, a Store or a merge is about

	stores    lists[ir.BlockID] // for each variable, the blocks that store it
	loads     lists[ir.BlockID] // and those that load it before storing it
	frontiers lists[ir.BlockID]
	merges    lists[ir.Value] // for each block
	edges     lists[edge]     // for each block, its edges to blocks with merges
	seen      []blockMarks
	stamp     int32
	sites     []ir.BlockID // where the variable at hand needs merges
	reserve   int          // see merges.go
	allMerges []ir.Value
	undo      []assignment

	exposedSlot bool // a promoted field held the address of a slot
}

// A variable is a field whose accesses all have the same extent.
type variable struct {
	address   ir.Value
	offset    int64
	cell      int
	mem       ir.Type // its values are extended as a load of this type would
	pinned    bool    // other accesses overlap it, or its merges would cost too much
	accesses  int32
	reloaded  bool // a pad needs it
	lastStore ir.BlockID
	current   ir.Value
}

const (
	pinnedCells            = 1 // the variable that owns cells of no use
	noBlock     ir.BlockID = -1
)

type edge struct {
	to   ir.BlockID
	pred int32
}

type assignment struct {
	block    ir.BlockID
	variable int32
	before   ir.Value
}

func promoteSlots(o *optimizer) {
	const maxIndirections = 4
	p := &o.promoter
	p.optimizer, p.splitter.optimizer, p.splitter.uses = o, o, &p.uses
	p.exposedSlot = len(o.f.Slots) > 0
	for round := 0; p.exposedSlot && round < maxIndirections; round++ {
		p.exposedSlot = false
		p.uses.find(o)
		if p.uses.blockOps && p.splitter.run() {
			p.uses.find(o)
			o.pending |= valueChores
		}
		if p.findVariables() && p.placeMerges() {
			p.rename()
			p.removeUnneeded()
			o.f.ResolveAliases()
			o.pending |= deadChores | blockChores
		}
	}
}

// findVariables reports whether there is something to promote.
func (p *promoter) findVariables() bool {
	f := p.f
	p.variables = append(p.variables[:0], variable{pinned: true}, variable{pinned: true})
	p.owner = ir.Resize(p.owner, p.uses.cells)
	p.variableOf = ir.Resize(p.variableOf, len(f.Insts))
	for _, v := range p.uses.accesses {
		if in := f.At(v); in.Op == ir.Load || in.Op == ir.Store {
			p.variableOf[v] = p.variableAt(in)
		} else {
			p.pin(p.uses.cellAt(in.Args[0], 0), in.Aux)
			p.pin(p.uses.cellAt(in.Args[1], 0), in.Aux)
		}
	}
	p.stores.reset(len(p.variables))
	p.loads.reset(len(p.variables))
	found := false
	for _, v := range p.uses.accesses {
		in, n := f.At(v), p.variableOf[v]
		variable := &p.variables[n]
		variable.accesses++
		switch {
		case variable.pinned:
			continue
		case variable.lastStore == in.Block:
		case in.Op == ir.Load:
			p.loads.push(int(n), in.Block)
		default:
			variable.lastStore = in.Block
			p.stores.push(int(n), in.Block)
		}
		found = true
	}
	return found
}

func (p *promoter) variableAt(in *ir.Inst) int32 {
	cell, size := p.uses.cellAt(in.Args[0], in.Aux), in.Mem.Size()
	if cell == untracked {
		return 0
	}
	if n := p.owner[cell]; p.variables[n].cell == cell && p.variables[n].mem.Size() == size {
		return n
	}
	cells := p.owner[cell : cell+int(size)]
	for _, n := range cells {
		if n != 0 {
			p.pin(cell, size)
			return 0
		}
	}
	n := int32(len(p.variables))
	for i := range cells {
		cells[i] = n
	}
	ref := p.uses.refs[in.Args[0]]
	v := variable{offset: int64(ref.offset) + in.Aux, cell: cell, mem: in.Mem, lastStore: noBlock}
	v.address = p.f.SlotAddr(int(ref.slot))
	p.variables = append(p.variables, v)
	return n
}

// pin keeps a range of cells in memory.
func (p *promoter) pin(cell int, size int64) {
	if cell == untracked {
		return
	}
	for i := cell; i < cell+int(size); i++ {
		p.variables[p.owner[i]].pinned = true
		if p.owner[i] == 0 {
			p.owner[i] = pinnedCells
		}
	}
}

// rename walks the dominator tree with the current value of each variable.
// It lists in p.work the values that replace loads.
func (p *promoter) rename() {
	f := p.f
	p.undo, p.work = p.undo[:0], p.work[:0]
	for _, b := range p.flow.Preorder {
		for len(p.undo) > 0 && !p.flow.Dominates(p.undo[len(p.undo)-1].block, b) {
			last := p.undo[len(p.undo)-1]
			p.variables[last.variable].current = last.before
			p.undo = p.undo[:len(p.undo)-1]
		}
		insts := p.begin(b)
		for i := p.merges.first(int(b)); i != 0; i = p.merges.next(i) {
			merge := p.merges.item(i)
			p.assign(p.variableOf[merge], merge)
			p.keep(merge)
		}
		for _, v := range insts {
			if n := p.variableOf[v]; n != 0 {
				p.renameAccess(v, n)
			} else {
				p.keep(v)
			}
		}
		p.finish()
		for i := p.edges.first(int(b)); i != 0; i = p.edges.next(i) {
			e := p.edges.item(i)
			for j := p.merges.first(int(e.to)); j != 0; j = p.merges.next(j) {
				phi := p.merges.item(j)
				x := p.valueOf(p.variableOf[phi])
				f.Operands(phi)[e.pred] = x
			}
		}
	}
}

func (p *promoter) assign(n int32, x ir.Value) {
	p.undo = append(p.undo, assignment{p.block, n, p.variables[n].current})
	p.variables[n].current = x
}

// valueOf gives zero for a variable that was never stored.
func (p *promoter) valueOf(n int32) ir.Value {
	if x := p.variables[n].current; x != ir.None {
		return x
	}
	return p.f.Zero(p.variables[n].mem.Promoted())
}

func (p *promoter) renameAccess(v ir.Value, n int32) {
	in, mem := *p.f.At(v), p.variables[n].mem
	p.pos = in.Pos
	if in.Op == ir.Store {
		x := p.f.Resolve(in.Args[1])
		p.exposedSlot = p.exposedSlot || int(x) < len(p.uses.refs) && p.uses.refs[x].valid
		p.assign(n, p.reinterpret(x, mem))
		p.keep(v)
		return
	}
	x := p.valueOf(n)
	p.work = append(p.work, x)
	if in.Mem != mem {
		x = p.reinterpret(x, in.Mem)
	}
	p.f.Replace(v, x)
	if !p.f.Blocks[p.block].Pad {
		p.pending |= valueChores
	}
}

// reinterpret gives what a load of type mem reads after x was stored with the same size.
func (p *promoter) reinterpret(x ir.Value, mem ir.Type) ir.Value {
	def := p.f.At(x)
	var in ir.Inst
	switch {
	case def.Type != mem.Promoted():
		in = unary(ir.BitCast, mem, x)
	case mem.IsNarrow() && def.Op != ir.Compare && def.Mem != mem:
		in = extend(ir.I32, mem, x)
	default:
		return x
	}
	if folded := p.f.Fold(&in); folded != ir.None {
		return folded
	}
	return p.add(in)
}

// removeUnneeded drops the merges that no load depends on, and the stores that no pad does.
func (p *promoter) removeUnneeded() {
	f := p.f
	p.marks = ir.Resize(p.marks, len(p.variableOf))
	for len(p.work) > 0 {
		x := p.work[len(p.work)-1]
		p.work = p.work[:len(p.work)-1]
		if int(x) >= len(p.variableOf) || p.variableOf[x] == 0 || p.marks[x] {
			continue
		}
		p.marks[x] = true
		if f.At(x).Op == ir.Phi {
			p.work = append(p.work, f.Operands(x)...)
		} else {
			p.variables[p.variableOf[x]].reloaded = true
		}
	}
	for _, merge := range p.allMerges {
		if !p.marks[merge] {
			f.At(merge).Op = ir.Invalid
		}
	}
	for _, v := range p.uses.accesses {
		if n := p.variableOf[v]; n != 0 && f.At(v).Op == ir.Store && !p.variables[n].reloaded {
			f.At(v).Op = ir.Invalid
		}
	}
}
