package mach

import (
	"slices"

	"pxx/ir"
)

// Label is a place in a Code. Labels from 1 up are a function's blocks.
type Label int32

// NoLabel is the start of the function, and the absence of a label.
const NoLabel Label = 0

// BlockLabel is the label of block b.
func BlockLabel(b int32) Label { return Label(b + 1) }

// Reloc asks the linker to patch an address into the code.
type Reloc struct {
	Offset int32
	Kind   uint32 // the target's ELF relocation type
	Sym    ir.SymID
	Addend int64
}

// Span is a piece of code whose size depends on where things end up: a branch
// to Target, or without one the padding up to a multiple of Align.
type Span struct {
	Kind   uint32 // the target's
	Target Label
	Align  int32
	Size   int32

	at, offset int32 // in the fixed bytes, and in the result
}

// Stretcher is the part of a target that encodes spans. Distances count from
// the start of the span.
type Stretcher interface {
	// BranchSize is the size of the shortest branch that covers the distance.
	BranchSize(kind uint32, distance int32) int32
	// AppendBranch may call Note, with the code so far as Bytes.
	AppendBranch(code *Code, span *Span, distance int32)
	AppendPadding(code []byte, size int32) []byte
}

// Region says that the code from Start on is protected by Pad, or by none if that is 0.
type Region struct {
	Start, Pad int32
}

// Line is the text of the instruction or label at Offset.
type Line struct {
	Offset int32
	Text   string
}

// Routine is a function's finished code.
type Routine struct {
	Bytes        []byte
	Entry        int32 // constants may lie before it
	Relocs       []Reloc
	Regions      []Region
	FrameSize    int64
	SavedMask    uint32
	Lines        []Line
	*Description // only for a debugger
}

// Description is what a debugger needs to know about a routine.
type Description struct {
	Positions []Change // in the source
	Depths    []Change // from the stack pointer to the caller's, or WholeFrame
	// Base is the register that the whole frame is reached from. The rest is as in Frame.
	Base  Reg
	Saved []Reg
	Top   int64
	Slots []int64
}

// Change says that a value holds from an offset in the code on.
type Change struct {
	Offset, Value int32
}

// WholeFrame is the depth between the prologue and an epilogue.
const WholeFrame = -1

// position is a place in the fixed bytes, after so many spans.
type position struct {
	at, spans int32
}

type pendingReloc struct {
	Reloc
	where position
	plus  Label
}

type mark struct {
	where position
	pad   Label
	text  string
	value int32
}

// Code collects one function's bytes. It is reused for the next.
type Code struct {
	Bytes   []byte
	Listing bool // the encoder calls Note for each instruction
	Debug   bool // routines get a Description

	labels            []position
	spans             []Span
	relocs            []pendingReloc
	regions           []mark
	notes             []mark
	positions, depths []mark
}

// Reset starts a function with the given number of blocks.
func (c *Code) Reset(blocks int) {
	c.Bytes, c.spans, c.relocs = c.Bytes[:0], c.spans[:0], c.relocs[:0]
	c.regions, c.notes, c.positions, c.depths = c.regions[:0], c.notes[:0], c.positions[:0], c.depths[:0]
	c.labels = ir.Resize(c.labels, 1+blocks)
}

func (c *Code) here() position { return position{int32(len(c.Bytes)), int32(len(c.spans))} }

// NewLabels makes n consecutive labels and gives the first.
func (c *Code) NewLabels(n int) Label {
	first := Label(len(c.labels))
	for range n {
		c.labels = append(c.labels, position{})
	}
	return first
}

// Bind puts a label here.
func (c *Code) Bind(l Label) { c.labels[l] = c.here() }

// Enter says that the function starts here.
func (c *Code) Enter() { c.Bind(NoLabel) }

// Branch adds a branch of one of the target's kinds.
func (c *Code) Branch(kind uint32, target Label) {
	c.spans = append(c.spans, Span{Kind: kind, Target: target, at: int32(len(c.Bytes))})
}

// Align pads with instructions that do nothing.
func (c *Code) Align(align int32) {
	c.spans = append(c.spans, Span{Align: align, at: int32(len(c.Bytes))})
}

// Relocate marks the bytes that come next as the address sym + plus + addend.
func (c *Code) Relocate(kind uint32, sym ir.SymID, plus Label, addend int64) {
	c.relocs = ir.Push(c.relocs, pendingReloc{Reloc{Kind: kind, Sym: sym, Addend: addend}, c.here(), plus})
}

// Protect puts the code that follows under a landing pad, or under none.
func (c *Code) Protect(pad Label) {
	if n := len(c.regions); n == 0 || c.regions[n-1].pad != pad {
		c.regions = append(c.regions, mark{where: c.here(), pad: pad})
	}
}

// Note gives the text of what comes next.
func (c *Code) Note(text string) { c.notes = append(c.notes, mark{where: c.here(), text: text}) }

// Position says where in the source the code that follows comes from.
func (c *Code) Position(pos int32) { c.change(&c.positions, pos) }

// Depth says that the stack pointer now lies so far below the caller's.
func (c *Code) Depth(depth int64) { c.change(&c.depths, int32(depth)) }

func (c *Code) change(list *[]mark, value int32) {
	if n := len(*list); c.Debug && (n == 0 || (*list)[n-1].value != value) {
		*list = append(*list, mark{where: c.here(), value: value})
	}
}

func (c *Code) changes(marks []mark) (list []Change) {
	for _, m := range marks {
		list = append(list, Change{c.resolve(m.where), m.value})
	}
	return list
}

func (c *Code) resolve(p position) int32 {
	if p.spans == 0 {
		return p.at
	}
	s := &c.spans[p.spans-1]
	return s.offset + s.Size + p.at - s.at
}

// relax starts with the shortest branches and lengthens those that do not
// reach. No branch ever shrinks, so this ends.
func (c *Code) relax(target Stretcher) {
	for changed, first := true, true; changed; first = false {
		growth := int32(0)
		for i := range c.spans {
			s := &c.spans[i]
			s.offset = s.at + growth
			if s.Target == NoLabel {
				s.Size = -s.offset & (s.Align - 1)
			} else if first {
				s.Size = target.BranchSize(s.Kind, 0)
			}
			growth += s.Size
		}
		changed = false
		// Backwards, so that a span that grows does not move a label before its turn.
		for i := len(c.spans) - 1; i >= 0; i-- {
			s := &c.spans[i]
			if s.Target == NoLabel {
				continue
			}
			if size := target.BranchSize(s.Kind, c.resolve(c.labels[s.Target])-s.offset); size > s.Size {
				s.Size = size
				changed = true
			}
		}
	}
}

// Finish settles the spans and gives the result.
func (c *Code) Finish(target Stretcher) *Routine {
	c.relax(target)
	whole := Code{Bytes: make([]byte, 0, c.resolve(c.here())), Listing: c.Listing}
	done, notes := int32(0), c.notes
	for i := 0; i <= len(c.spans); i++ {
		for ; len(notes) > 0 && int(notes[0].where.spans) == i; notes = notes[1:] {
			whole.notes = append(whole.notes, mark{where: position{at: c.resolve(notes[0].where)}, text: notes[0].text})
		}
		if i == len(c.spans) {
			break
		}
		s := &c.spans[i]
		whole.Bytes, done = append(whole.Bytes, c.Bytes[done:s.at]...), s.at
		if s.Target == NoLabel {
			whole.Bytes = target.AppendPadding(whole.Bytes, s.Size)
		} else {
			target.AppendBranch(&whole, s, c.resolve(c.labels[s.Target])-s.offset)
		}
	}
	r := &Routine{Bytes: append(whole.Bytes, c.Bytes[done:]...), Entry: c.resolve(c.labels[NoLabel])}
	r.Relocs = slices.Grow(r.Relocs, len(c.relocs))
	for _, pending := range c.relocs {
		pending.Offset = c.resolve(pending.where)
		pending.Addend += int64(c.resolve(c.labels[pending.plus]) - r.Entry)
		r.Relocs = append(r.Relocs, pending.Reloc)
	}
	for _, m := range c.regions {
		region := Region{Start: c.resolve(m.where)}
		if m.pad != NoLabel {
			region.Pad = c.resolve(c.labels[m.pad])
		}
		r.Regions = append(r.Regions, region)
	}
	if c.Debug {
		r.Description = &Description{Positions: c.changes(c.positions), Depths: c.changes(c.depths)}
	}
	for _, m := range whole.notes {
		r.Lines = append(r.Lines, Line{m.where.at, m.text})
	}
	return r
}
