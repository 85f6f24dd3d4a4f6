package opt

import (
	"slices"

	"pxx/ir"
)

// The largest callees that are inlined, by summary.size.
const (
	plainLimit    = 16
	loopLimit     = 70
	fewUses       = 4 // a function with more is held to about half of those two
	hintLimit     = 160
	onlyCallLimit = 40 // times four in a loop
	constantBonus = 5
	functionBonus = 100    // for an argument that makes an indirect call direct
	minGrowth     = 500    // a function may grow by this, and by its own size
	maxGrowth     = 40_000 // so that a generated routine of any length costs no more for each statement
	maxFrame      = 1024
)

type callSite struct {
	call  ir.Value
	depth int32 // of loops; -1 if cold
}

func inlineCalls(o *optimizer) {
	f := o.f
	o.findLoops()
	o.findColdBlocks()
	var sites []callSite
	budget := minGrowth
	for _, b := range o.order() {
		budget += len(f.Blocks[b].Insts)
		depth := o.flow.LoopDepth(b)
		if o.cold[b] {
			depth = -1
		}
		for _, v := range f.Blocks[b].Insts {
			if f.At(v).Op == ir.Call && o.summaryOf(v) != nil && o.matchesCallee(v) {
				sites = append(sites, callSite{v, depth})
			}
		}
	}
	budget = min(budget, maxGrowth)
	slices.SortStableFunc(sites, func(a, b callSite) int { return int(b.depth - a.depth) })
	o.marks = ir.Resize(o.marks, len(f.Insts))
	chosen := false
	for _, site := range sites {
		callee := o.summaryOf(site.call)
		growth := callee.size - o.sizeOf(site.call)
		switch {
		case o.doesNothing(site.call):
			f.At(site.call).Op = ir.Invalid
		case o.isDescribed(o.calleeOf(site.call)) && !o.isDescribed(o.sym):
			continue // it would lose its lines
		case callee.ownFrame || callee.recursive || callee.frame > maxFrame:
			continue
		case growth <= 1 || growth <= min(budget, o.growthLimit(site)):
			budget -= max(growth, 0) + int(callee.frame/16)
			o.marks[site.call] = true
		default:
			continue
		}
		chosen = true
	}
	if chosen {
		o.inlineMarked(o.bodyOf)
	}
}

func (o *optimizer) isDescribed(sym ir.SymID) bool { return o.module.Symbols[sym].Debug != nil }

func (o *optimizer) bodyOf(call ir.Value) *ir.Func { return o.module.Symbols[o.calleeOf(call)].Func }

// matchesCallee is false where a cast made a call disagree with its function.
func (o *optimizer) matchesCallee(call ir.Value) bool {
	same := func(a, b ir.Class) bool {
		if a.Aggregate == nil || b.Aggregate == nil {
			return a == b
		}
		return a.Aggregate.Size == b.Aggregate.Size
	}
	a, b := o.f.Sigs[o.f.At(call).Aux], o.bodyOf(call).Sig
	return same(a.Result, b.Result) && slices.EqualFunc(a.Params, b.Params, same)
}

func (o *optimizer) growthLimit(site callSite) int {
	attrs, callee, uses := o.bodyOf(site.call).Attrs, o.summaryOf(site.call), o.symbols[o.calleeOf(site.call)].uses
	if site.depth < 0 || attrs&ir.RarelyCalled != 0 || !callee.returns {
		return 0
	}
	limit, onlyCall := plainLimit, onlyCallLimit
	if site.depth > 0 {
		limit, onlyCall = loopLimit, 4*onlyCallLimit
	}
	// Beside a loop of its own, the call counts for little.
	if callee.loops {
		limit /= 4
	} else if uses > fewUses {
		limit = limit/2 + 2
	}
	if attrs&ir.InlineHint != 0 {
		limit = hintLimit
	}
	if uses == 1 {
		limit = max(limit, onlyCall)
	}
	for i, x := range o.f.Operands(site.call)[1:] {
		if in := o.f.At(x); in.Op == ir.SymAddr && callee.calls>>i&1 != 0 {
			limit += functionBonus
		} else if in.Op.IsLeaf() && callee.folds>>i&1 != 0 {
			limit += constantBonus
		}
	}
	return limit
}

// doesNothing reports whether a constant argument, such as nil, makes a procedure return at once.
func (o *optimizer) doesNothing(call ir.Value) bool {
	callee := o.bodyOf(call)
	entry, end := &callee.Blocks[ir.Entry], callee.At(callee.Terminator(ir.Entry))
	if end.Op != ir.Branch || o.f.TypeOf(call) != ir.Void {
		return false
	}
	test := callee.At(end.Args[0])
	for _, v := range entry.Insts[:len(entry.Insts)-1] {
		if callee.At(v).Op != ir.Param && v != end.Args[0] {
			return false
		}
	}
	if test.Op != ir.Compare || callee.At(test.Args[0]).Op != ir.Param {
		return false
	}
	x, isConstant := o.f.IntValue(o.f.Operands(call)[1+callee.At(test.Args[0]).Aux])
	y, known := callee.IntValue(test.Args[1])
	next := entry.Succs[1]
	if test.Cond.Holds(x, y) {
		next = entry.Succs[0]
	}
	return isConstant && known && callee.At(callee.Blocks[next].Insts[0]).Op == ir.Return
}

// inlineMarked replaces the marked calls by their bodies, which must be compact.
func (o *optimizer) inlineMarked(bodyOf func(call ir.Value) *ir.Func) {
	for _, b := range o.order() {
		insts := o.begin(b)
		if !slices.ContainsFunc(insts, func(v ir.Value) bool { return o.marks[v] }) {
			continue
		}
		// Its edges wait in a spare block until the last piece of b is known.
		spare := o.f.NewBlock(ir.Entry)
		o.moveSuccs(b, spare)
		o.f.Blocks[b].Insts = nil
		for _, v := range insts {
			if o.marks[v] {
				o.inline(v, bodyOf(v))
			} else {
				o.f.At(v).Block = o.block
				o.keep(v)
			}
		}
		o.finish()
		o.moveSuccs(spare, o.block)
	}
	o.f.ResolveAliases()
	o.edgesChanged()
	o.pending |= slotChores | valueChores | blockChores
}

// inline ends the current block with a copy of the callee, and starts another.
func (o *optimizer) inline(call ir.Value, callee *ir.Func) {
	f, c, head := o.f, &o.copier, o.block
	o.pos = f.At(call).Pos
	c.start(callee, f)
	firstSlot := len(f.Slots)
	o.bindParams(call, callee)
	o.startLives(callee)
	o.add(ir.Inst{Op: ir.Jump})
	o.finish()
	o.blockWork = o.blockWork[:0]
	for b := range ir.BlockID(len(callee.Blocks)) {
		o.blockWork = append(o.blockWork, b)
	}
	firstCopy, hasLines := len(f.Insts), o.isDescribed(o.calleeOf(call))
	entry := c.copyBlocks(o.blockWork, f.Blocks[head].Handler)
	for i := firstCopy; i < len(f.Insts); i++ {
		f.Insts[i].Flags |= f.Insts[call].Flags & ir.Observed
		if !hasLines && !f.Insts[i].Op.IsLeaf() {
			f.Insts[i].Pos = o.pos
		}
	}
	f.AddEdge(head, entry)
	rest := f.NewBlock(f.Blocks[head].Handler)
	o.work = o.work[:0]
	for b := entry; b < rest; b++ {
		if end := f.At(f.Terminator(b)); end.Op == ir.Return {
			o.work = append(o.work, end.Args[0])
			o.endWith(b, ir.Jump)
			f.AddEdge(b, rest)
		}
	}
	o.begin(rest)
	f.At(call).Op = ir.Invalid
	if t := f.TypeOf(call); t != ir.Void {
		result := o.add(ir.Inst{Op: ir.Phi, Type: t})
		f.SetOperands(result, o.work)
		f.Replace(call, result)
	}
	for slot := firstSlot; slot < len(f.Slots); slot++ {
		o.add(f.LifeMark(ir.EndLife, f.SlotAddr(slot)))
	}
}

// startLives copies a callee's slots, and starts those whose lives it does not start itself.
func (o *optimizer) startLives(callee *ir.Func) {
	if len(callee.Slots) == 0 {
		return
	}
	startsItself := make([]bool, len(callee.Insts))
	for v := range callee.Insts {
		if in := &callee.Insts[v]; in.Op == ir.StartLife {
			startsItself[in.Args[0]] = true
		}
	}
	for v := range ir.Value(len(callee.Insts)) {
		if callee.At(v).Op == ir.SlotAddr && !startsItself[v] {
			o.add(o.f.LifeMark(ir.StartLife, o.copier.counterpart(v)))
		}
	}
}

// bindParams makes the arguments stand for the parameters. An aggregate is copied.
func (o *optimizer) bindParams(call ir.Value, callee *ir.Func) {
	for _, v := range callee.Blocks[ir.Entry].Insts {
		param := callee.At(v)
		if param.Op != ir.Param {
			continue
		}
		x := o.f.Operands(call)[1+param.Aux]
		if i := int(param.Aux) - callee.Sig.Hidden(); i >= 0 && callee.Sig.Params[i].Aggregate != nil {
			a := callee.Sig.Params[i].Aggregate
			slot := o.f.NewSlot(a.Size, a.Align)
			flags := o.f.At(call).Flags & ir.Observed
			if a.Align >= 4 {
				flags |= ir.Aligned
			}
			o.add(ir.Inst{Op: ir.CopyMem, Flags: flags, Args: [3]ir.Value{slot, x}, Aux: a.Size})
			x = slot
		}
		o.copier.values[v] = x
	}
}
