package check

import (
	"cmp"
	"slices"
	"strings"

	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// The choice among overloads. test/overloads holds it to fpc's.

func (c *checker) costOf(sig *sem.Signature, args []argument) (total typing.Cost, possible bool) {
	if !takes(sig, len(args)) {
		return total, false
	}
	if len(args) > len(sig.Params) {
		if _, isList := args[len(sig.Params)].e.(*listOperand); isList != sig.ListTail {
			total.Add(typing.Match{Rank: typing.AsUntyped})
		}
	}
	// The order decides how the distances round.
	for i, param := range slices.Backward(sig.Params[:min(len(args), len(sig.Params))]) {
		m := c.matchParam(args[i].e, param)
		if m.How == typing.Impossible {
			return total, false
		}
		total.Add(m)
	}
	return total, true
}

// candidate is a routine that takes the arguments.
type candidate struct {
	*sem.Routine
	typing.Cost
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
				total.Distance += 0.5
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
		case order > 0 || slices.ContainsFunc(candidates[:i], func(older candidate) bool { return c.rules().TakesForRepeat(older.Routine, next.Routine, order == 0) }):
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
	isLoneVariant := len(args) == 1 && args[0].e.Type().Kind == sem.Variant
	takesIt := func(r candidate) bool { return !r.IsBeyondFPC() && len(r.Sig.Params) > 0 }
	if isLoneVariant && takesIt(a) && takesIt(b) {
		return c.rules().CompareForVariant(args[0].e.Type(), a.Sig.Params[0].Type, b.Sig.Params[0].Type)
	}
	return cmp.Or(cmp.Compare(a.Ranks, b.Ranks), cmp.Compare(a.Distance, b.Distance))
}

func (c *checker) chooseOverload(set *routineOperand, args []argument) *sem.Routine {
	if len(set.routines) == 1 {
		return set.routines[0]
	}
	if slices.ContainsFunc(args, func(arg argument) bool { return isBad(arg.e) }) || c.instance != nil && c.instance.isTrial {
		return nil
	}
	best, rival := c.rankOverloads(set.routines, args)
	switch {
	case best.Routine == nil || best.IsBeyondFPC() && !best.Unit.Bundled && !c.unit.Bundled:
		c.noOverload(set, args)
		return nil
	}
	c.refuseTie(best, rival, args, set.pos)
	return best.Routine
}

func (c *checker) refuseTie(best, rival candidate, args []argument, pos source.Pos) {
	if rival.Routine != nil && !best.IsBeyondFPC() && c.isDoubt(best.Routine, rival.Routine, args) {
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
