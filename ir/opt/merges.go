package opt

import "pxx/ir"

// Thousands of variables that change in thousands of branches would need a quadratic number of merges. So placing
// them is paid for in steps: each variable has an allowance, and beyond that draws on the function's reserve.
// One that neither can pay for stays in memory, where the register allocator would have put it anyway.
const (
	stepsPerOperand = 16 // of a phi, which all later passes have to carry
	stepsPerAccess  = 128
	// The reserve, and also the room for the dominance frontiers.
	leastReserve, reservePerInst = 1 << 19, 32
)

func reserveFor(f *ir.Func) int { return leastReserve + reservePerInst*len(f.Insts) }

// blockMarks say what holds in a block during the search whose stamp they carry.
type blockMarks struct {
	merges, stores, isLive int32
}

// placeMerges reports whether any variable is left to promote.
func (p *promoter) placeMerges() bool {
	p.findDominators()
	hasFrontiers := p.findFrontiers()
	p.merges.reset(len(p.f.Blocks))
	p.edges.reset(len(p.f.Blocks))
	p.seen, p.stamp = ir.Resize(p.seen, len(p.f.Blocks)), 0
	p.allMerges = p.allMerges[:0]
	for n := range int32(len(p.variables)) {
		if p.loads.first(int(n)) == 0 || p.stores.first(int(n)) == 0 {
			continue
		}
		if !hasFrontiers || !p.chooseSites(n) {
			p.variables[n].pinned = true
			continue
		}
		for _, b := range p.sites {
			p.addMerge(b, n)
		}
	}
	found := false
	for _, v := range p.uses.accesses {
		if p.variables[p.variableOf[v]].pinned {
			p.variableOf[v] = 0
		} else {
			found = true
		}
	}
	return found
}

// findFrontiers reports whether there was room for them.
func (p *promoter) findFrontiers() bool {
	room := reserveFor(p.f)
	p.frontiers.reset(len(p.f.Blocks))
	for _, b := range p.flow.Order {
		if len(p.f.Blocks[b].Preds) == 1 {
			continue
		}
		p.blockWork = p.flow.AppendSources(p.blockWork[:0], b)
		for _, source := range p.blockWork {
			for ; source != p.flow.Idom[b]; source = p.flow.Idom[source] {
				if last := p.frontiers.first(int(source)); last != 0 && p.frontiers.item(last) == b {
					break
				}
				p.frontiers.push(int(source), b)
				room--
			}
		}
		if room < 0 {
			return false
		}
	}
	return true
}

// chooseSites reports whether a variable's merges can be paid for. Mostly it is
// cheaper to make them all and drop the dead ones than to find out where the variable is live.
func (p *promoter) chooseSites(n int32) bool {
	allowance := stepsPerAccess * int(p.variables[n].accesses)
	p.stamp++
	if p.findSites(n, false, allowance) >= 0 {
		return true
	}
	p.stamp++
	left := p.findSites(n, true, p.findLiveBlocks(n, allowance+p.reserve))
	p.reserve = max(min(p.reserve, left), 0)
	return left >= 0
}

// findSites gives the steps that are left over, and stops once that is negative.
func (p *promoter) findSites(n int32, onlyLive bool, steps int) int {
	work := p.stores.appendTo(p.blockWork[:0], int(n))
	for p.sites = p.sites[:0]; len(work) > 0 && steps >= 0; {
		from := work[len(work)-1]
		work = work[:len(work)-1]
		for i := p.frontiers.first(int(from)); i != 0 && steps >= 0; i = p.frontiers.next(i) {
			b := p.frontiers.item(i)
			steps--
			if marks := &p.seen[b]; marks.merges != p.stamp && (!onlyLive || marks.isLive == p.stamp) {
				marks.merges, p.sites, work = p.stamp, append(p.sites, b), append(work, b)
				steps -= stepsPerOperand * max(len(p.f.Blocks[b].Preds), 1)
			}
		}
	}
	p.blockWork = work
	return steps
}

// findLiveBlocks marks the blocks at whose top a variable's value may be needed. It counts steps as findSites does.
func (p *promoter) findLiveBlocks(n int32, steps int) int {
	for i := p.stores.first(int(n)); i != 0; i = p.stores.next(i) {
		p.seen[p.stores.item(i)].stores = p.stamp
	}
	work := p.loads.appendTo(p.blockWork[:0], int(n))
	for len(work) > 0 && steps >= 0 {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		if p.seen[b].isLive == p.stamp {
			continue
		}
		p.seen[b].isLive = p.stamp
		steps -= len(p.f.Blocks[b].Preds)
		if steps < 0 {
			break
		}
		p.sites = p.flow.AppendSources(p.sites[:0], b)
		steps -= len(p.sites)
		for _, source := range p.sites {
			if p.seen[source].stores != p.stamp || p.f.Blocks[b].Pad {
				work = append(work, source)
			}
		}
	}
	p.blockWork = work
	return steps
}

func (p *promoter) addMerge(b ir.BlockID, n int32) {
	f, variable := p.f, &p.variables[n]
	preds := f.Blocks[b].Preds
	in := load(variable.mem, variable.address, variable.offset)
	if !f.Blocks[b].Pad {
		in = ir.Inst{Op: ir.Phi, Type: in.Type, Args: [3]ir.Value{ir.Value(len(f.Extra)), ir.Value(len(preds))}}
		for range preds {
			f.Extra = append(f.Extra, ir.None)
		}
	}
	if p.merges.first(int(b)) == 0 {
		for i, pred := range preds {
			p.edges.push(int(pred), edge{b, int32(i)})
		}
	}
	in.Block = b
	merge := f.NewInst(in)
	p.variableOf = append(p.variableOf, n)
	p.merges.push(int(b), merge)
	p.allMerges = append(p.allMerges, merge)
}
