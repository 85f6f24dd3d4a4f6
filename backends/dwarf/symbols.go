package dwarf

import (
	"cmp"
	"slices"

	"pxx/backends/mach"
	"pxx/ir"
)

var languages = [...]int64{ir.Pascal: 0x09, ir.C: 0x1D}

// unit names no producer: on arm32 gdb would then distrust where the line table ends a prologue.
func (w *writer) unit(u *unit) {
	lines, ranges := int64(len(w.lines)), int64(len(w.ranges))
	w.lineProgram(u)
	for _, s := range u.symbols {
		if s.Code != nil {
			w.addRange(s.Address, s.end())
		}
	}
	w.addRange(0, 0)
	w.info.counted(func() {
		w.info.fixed(2, version)
		w.info.fixed(4, 0)
		w.info.bytes(byte(w.Word))
		w.entries.parent(tagUnit, func() {
			for _, s := range u.symbols {
				w.symbol(s)
			}
			w.writeTypes()
		}, named(u.file), number(atLanguage, languages[u.symbols[0].Debug.Language]),
			attribute{name: atLines, form: formOffset, number: lines}, attribute{name: atLowPC, form: formAddress},
			attribute{name: atRanges, form: formOffset, number: ranges})
	})
}

func (w *writer) addRange(start, end int64) {
	w.ranges.fixed(w.Word, start)
	w.ranges.fixed(w.Word, end)
}

// at is the address of an offset in a routine's bytes.
func (s Symbol) at(offset int32) int64 { return s.Address + int64(offset-s.Code.Entry) }
func (s Symbol) end() int64            { return s.at(int32(len(s.Code.Bytes))) }

func (w *writer) symbol(s Symbol) {
	d := s.Debug
	common := []attribute{named(d.Name), w.typed(d.Type), present(atExternal), number(atFile, 1), number(atLine, int64(w.Locate(d.Pos).Line))}
	if s.Code == nil {
		address := buffer{opAddress}
		address.fixed(w.Word, s.Address)
		w.entries.leaf(tagVariable, append(common, code(atLocation, address))...)
		return
	}
	scopes := slices.Clone(d.Scopes)
	slices.SortStableFunc(scopes, func(a, b ir.DebugScope) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(b.To, a.To)) })
	w.entries.parent(tagRoutine, func() { w.scope(s, d.Locals, scopes) }, append(common, present(atPrototyped),
		attribute{name: atLowPC, form: formAddress, number: s.Address}, number(atHighPC, s.end()-s.Address),
		code(atFrameBase, buffer{opFrameAddress}))...)
}

func holds(scope ir.DebugScope, pos int32) bool { return scope.From <= pos && pos <= scope.To }

// scope writes some locals, each inside those of the scopes that hold it. These are sorted, the outer ones first.
func (w *writer) scope(s Symbol, locals []ir.DebugLocal, scopes []ir.DebugScope) {
	for len(scopes) > 0 {
		outer, end := scopes[0], 1
		for end < len(scopes) && holds(outer, scopes[end].From) {
			end++
		}
		var inside, outside []ir.DebugLocal
		for _, local := range locals {
			if holds(outer, local.Pos) && !local.IsParam {
				inside = append(inside, local)
			} else {
				outside = append(outside, local)
			}
		}
		if len(inside) > 0 {
			w.entries.parent(tagBlock, func() { w.scope(s, inside, scopes[1:end]) }, w.rangesOf(s, outer))
		}
		locals, scopes = outside, scopes[end:]
	}
	for _, local := range locals {
		w.local(s.Code, local)
	}
}

func (w *writer) rangesOf(s Symbol, scope ir.DebugScope) attribute {
	start, rows := int64(len(w.ranges)), s.Code.Positions
	for i, row := range rows {
		end := s.end()
		if i+1 < len(rows) {
			end = s.at(rows[i+1].Offset)
		}
		if holds(scope, row.Value) && end > s.at(row.Offset) {
			w.addRange(s.at(row.Offset), end)
		}
	}
	w.addRange(0, 0)
	return attribute{name: atRanges, form: formOffset, number: start}
}

// address computes that of a place. It is empty for a slot that no code uses.
func address(routine *mach.Routine, place ir.DebugPlace) (expression buffer) {
	if offset := routine.Slots[place.Slot]; offset != mach.UnusedSlot {
		expression.bytes(opFrameBase)
		if expression.signed(offset - routine.FrameSize); place.Indirect {
			expression.bytes(opDeref)
		}
	}
	return expression
}

func (w *writer) local(routine *mach.Routine, local ir.DebugLocal) {
	tag, t := int64(tagVariable), w.typed(local.Type)
	if local.IsParam {
		tag = tagParameter
	}
	if local.High != nil {
		// The bound is read from this frame, so the type stands inside the routine.
		items := len(w.info)
		w.array(&ir.DebugType{Elem: local.Type}, code(atUpperBound, append(address(routine, *local.High), opDeref)), attribute{})
		t = w.writtenAt(items)
	}
	w.entries.leaf(tag, named(local.Name), t, code(atLocation, address(routine, local.At)))
}
