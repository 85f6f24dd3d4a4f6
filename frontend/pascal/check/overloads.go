package check

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/source"
)

// The choice among overloads. test/overloads holds it to fpc's.

// cost says how well a list of arguments suits a routine. Less is better.
type cost struct {
	ranks    uint64 // how many conversions there are of each rank, the worst in the highest bits
	distance float64
}

const bitsPerRank = 7

func (a *cost) add(m match) {
	a.ranks += 1 << (bitsPerRank * m.rank) >> bitsPerRank
	if a.distance += m.distance; m.changesSign {
		a.distance = math.Nextafter(a.distance, math.MaxFloat64)
	}
}

func (a cost) isBeyondFPC() bool { return a.ranks>>(bitsPerRank*(beyondFPC-1)) != 0 }

func (c *checker) costOf(sig *sem.Signature, args []argument) (total cost, possible bool) {
	if !takes(sig, len(args)) {
		return total, false
	}
	if len(args) > len(sig.Params) {
		if _, isList := args[len(sig.Params)].e.(*listOperand); isList != sig.ListTail {
			total.add(match{rank: asUntyped})
		}
	}
	// The order decides how the distances round.
	for i, param := range slices.Backward(sig.Params[:min(len(args), len(sig.Params))]) {
		m := c.matchParam(args[i].e, param)
		if m.how == impossible {
			return total, false
		}
		total.add(m)
	}
	return total, true
}

// candidate is a routine that takes the arguments.
type candidate struct {
	*sem.Routine
	cost
}

// bestOverload gives nil if no routine takes the arguments. Among equals, the innermost and oldest wins.
func (c *checker) bestOverload(routines []*sem.Routine, args []argument) *sem.Routine {
	best, _ := c.rankOverloads(routines, args)
	return best.Routine
}

// rankOverloads gives the best candidate, and another of its scope that is no worse if there is one.
func (c *checker) rankOverloads(routines []*sem.Routine, args []argument) (best, rival candidate) {
	var buffer [16]candidate
	candidates := buffer[:0]
	for _, r := range routines {
		if total, possible := c.costOf(r.Sig, args); possible {
			if !routines[0].Unit.Bundled && !shareScope(r, routines[0]) {
				// As in fpc, the nearest scope wins where only a sign would decide.
				total.distance += 0.5
			}
			candidates = insertOldestFirst(candidates, candidate{r, total})
		}
	}
	for i, next := range candidates {
		order := -1
		if i > 0 {
			order = c.compareCandidates(next, best, args)
		}
		switch {
		case order > 0 || slices.ContainsFunc(candidates[:i], func(older candidate) bool { return c.hides(older.Routine, next.Routine, order == 0) }):
		case order < 0:
			best, rival = next, candidate{}
		case shareScope(next.Routine, best.Routine) || areInherited(routines[0], best.Routine, next.Routine):
			rival = next
		}
	}
	return best, rival
}

// insertOldestFirst adds a routine before those of its own scope, which are listed from the newest.
func insertOldestFirst(list []candidate, next candidate) []candidate {
	i := len(list)
	for i > 0 && shareScope(list[i-1].Routine, next.Routine) {
		i--
	}
	return slices.Insert(list, i, next)
}

func shareScope(a, b *sem.Routine) bool {
	return a.Unit == b.Unit && a.Owner == b.Owner && a.Outer == b.Outer
}

// areInherited reports whether a and b are methods of the user's that lie behind the nearest one. To fpc those are equally far.
func areInherited(nearest, a, b *sem.Routine) bool {
	return nearest.Owner != nil && a.Owner != nearest.Owner && !a.Unit.Bundled && !b.Unit.Bundled
}

func (c *checker) compareCandidates(a, b candidate, args []argument) int {
	if len(args) == 1 && args[0].e.Type().Kind == sem.Variant && !a.isBeyondFPC() && !b.isBeyondFPC() && len(a.Sig.Params) > 0 && len(b.Sig.Params) > 0 {
		return c.compareForVariant(args[0].e.Type(), a.Sig.Params[0].Type, b.Sig.Params[0].Type)
	}
	return cmp.Or(cmp.Compare(a.ranks, b.ranks), cmp.Compare(a.distance, b.distance))
}

// hides reports whether fpc takes a routine for a repeat of one that it has met before.
// Types that are only alike hide nothing that suits a call better.
func (c *checker) hides(first, second *sem.Routine, isTie bool) bool {
	return first.Sig.ListTail == second.Sig.ListTail && slices.EqualFunc(first.Sig.Params, second.Sig.Params, func(p, q *sem.Param) bool {
		a, b := p.Type, q.Type
		switch {
		case p.Writes() != q.Writes():
			return false
		case identical(a, b):
			return true
		case a == c.wideString && b == c.unicodeString, a == c.unicodeString && b == c.wideString:
			return isTie || !first.Unit.Bundled
		case a.Kind == sem.Integer && b.Kind == sem.Integer:
			return !c.isTypeCopy(a) && !c.isTypeCopy(b) && c.storageOf(a) == c.storageOf(b) && b.Covers(a)
		case a.Kind == sem.DynArray && b == c.pointer:
			return !c.has(dialect.FPC)
		}
		return isTie && equivalent(a, b) && a.Origin == nil && b.Origin == nil
	})
}

// isTypeCopy reports whether t was declared as "type X".
func (c *checker) isTypeCopy(t *sem.Type) bool {
	return t.Origin != nil && t.Low == t.Origin.Low && t.High == t.Origin.High
}

// storageOf is the integer type that fpc keeps a subrange in.
func (c *checker) storageOf(t *sem.Type) *sem.Type { return c.smallestInteger(t.Min(), t.Max()) }

func (c *checker) chooseOverload(set *routineOperand, args []argument) *sem.Routine {
	if len(set.routines) == 1 {
		return set.routines[0]
	}
	if slices.ContainsFunc(args, func(arg argument) bool { return isBad(arg.e) }) || c.instance != nil && c.instance.isTrial {
		return nil
	}
	best, rival := c.rankOverloads(set.routines, args)
	switch {
	case best.Routine == nil || best.isBeyondFPC() && !best.Unit.Bundled && !c.unit.Bundled:
		c.noOverload(set, args)
		return nil
	}
	c.refuseTie(best, rival, args, set.pos)
	return best.Routine
}

func (c *checker) refuseTie(best, rival candidate, args []argument, pos source.Pos) {
	if rival.Routine != nil && !best.isBeyondFPC() && c.isDoubt(best.Routine, rival.Routine, args) {
		c.errorf(pos, "this call suits both %s and %s", best.Sig.Text(best.Name.Text), rival.Sig.Text(rival.Name.Text))
	}
}

// isDoubt reports whether a tie is an error. The library's overloads are not quite fpc's, so among
// them it is one only where the choice may cut a number. Its generics must serve any type.
func (c *checker) isDoubt(a, b *sem.Routine, args []argument) bool {
	if !a.Unit.Bundled {
		return !c.unit.Bundled
	}
	for i, arg := range args[:min(len(args), len(a.Sig.Params), len(b.Sig.Params))] {
		if arg.e.Type().IsNumber() && a.Sig.Params[i].Type != b.Sig.Params[i].Type {
			return !c.unit.Bundled || c.instance == nil
		}
	}
	return false
}

func (c *checker) noOverload(set *routineOperand, args []argument) {
	if c.isDoubtful(set.routines[0].Name.Key) {
		return
	}
	types := make([]string, len(args))
	for i, arg := range args {
		types[i] = arg.e.Type().String()
	}
	c.exprErrorf(set.pos, "no overload of '%s' takes (%s)", set.routines[0].Name.Text, strings.Join(types, ", "))
	for _, r := range slices.Backward(set.routines) {
		// The library's headings are no help to look at.
		if text := r.Sig.Text(r.Name.Text) + ": " + c.objection(r.Sig, args); r.Unit.Bundled {
			c.log.Notef(source.NoPos, "tried %s", text)
		} else {
			c.log.Notef(r.Pos, "tried %s", text)
		}
	}
}
