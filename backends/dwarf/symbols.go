package dwarf

import (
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
	w.entries.parent(tagRoutine, func() { w.locals(s) }, append(common, present(atPrototyped),
		attribute{name: atLowPC, form: formAddress, number: s.Address}, number(atHighPC, s.end()-s.Address),
		code(atFrameBase, buffer{opFrameAddress}))...)
}

// address computes that of a place. It is empty for a slot that no code uses.
func address(routine *mach.Routine, place ir.DebugPlace) (expression buffer) {
	if offset := routine.Slots[place.Slot]; offset != mach.UnusedSlot {
		expression.bytes(opFrameBase)
		expression.signed(offset - routine.FrameSize)
		if place.Indirect {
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
