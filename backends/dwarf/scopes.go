package dwarf

import (
	"cmp"
	"slices"

	"pxx/backends/mach"
	"pxx/ir"
)

// Scopes are spans of source. With everything sorted by position, each holds one run of the locals and one of the code.

// stretch is the code that comes from one position.
type stretch struct {
	pos        int32
	start, end int64
}

func stretchesOf(s Symbol) (code []stretch) {
	rows := s.Code.Positions
	for i, row := range rows {
		end := s.end()
		if i+1 < len(rows) {
			end = s.at(rows[i+1].Offset)
		}
		if end > s.at(row.Offset) {
			code = append(code, stretch{row.Value, s.at(row.Offset), end})
		}
	}
	slices.SortStableFunc(code, func(a, b stretch) int { return cmp.Compare(a.pos, b.pos) })
	return code
}

// locals writes a routine's parameters in their order, and then its variables.
func (w *writer) locals(s Symbol) {
	var variables []ir.DebugLocal
	for _, local := range s.Debug.Locals {
		if local.IsParam {
			w.local(s.Code, local)
		} else {
			variables = append(variables, local)
		}
	}
	slices.SortStableFunc(variables, func(a, b ir.DebugLocal) int { return cmp.Compare(a.Pos, b.Pos) })
	scopes := slices.Clone(s.Debug.Scopes)
	slices.SortStableFunc(scopes, func(a, b ir.DebugScope) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(b.To, a.To)) })
	w.scope(s.Code, stretchesOf(s), variables, scopes)
}

// scope writes some variables, each inside those of the scopes that hold it. Of two scopes that start together the outer is first.
func (w *writer) scope(routine *mach.Routine, code []stretch, variables []ir.DebugLocal, scopes []ir.DebugScope) {
	for len(variables) > 0 {
		if len(scopes) == 0 || variables[0].Pos < scopes[0].From {
			w.local(routine, variables[0])
			variables = variables[1:]
			continue
		}
		outer, nested, held := scopes[0], 1, 0
		for nested < len(scopes) && scopes[nested].From <= outer.To {
			nested++
		}
		for held < len(variables) && variables[held].Pos <= outer.To {
			held++
		}
		if held > 0 {
			w.entries.parent(tagBlock, func() { w.scope(routine, code, variables[:held], scopes[1:nested]) }, w.rangesOf(code, outer))
		}
		variables, scopes = variables[held:], scopes[nested:]
	}
}

func (w *writer) rangesOf(code []stretch, scope ir.DebugScope) attribute {
	start := int64(len(w.ranges))
	i, _ := slices.BinarySearchFunc(code, scope.From, func(s stretch, pos int32) int { return cmp.Compare(s.pos, pos) })
	for ; i < len(code) && code[i].pos <= scope.To; i++ {
		w.addRange(code[i].start, code[i].end)
	}
	w.addRange(0, 0)
	return attribute{name: atRanges, form: formOffset, number: start}
}
