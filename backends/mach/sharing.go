package mach

import (
	"cmp"
	"slices"

	"pxx/ir"
)

// Slots that are never needed at the same time share one place in the frame.
//
// The caller lists what happens to slots, block by block. From that follows where each is live: backwards from
// its reads if all of them can be seen, and forwards to the end of its life if its address has got away.
// The slots, largest first, then go to the first place whose users so far they do not meet.

// Happening is what an instruction does to a slot.
type Happening uint8

const (
	Used     Happening = iota // it may be read, or a part of it is written
	Replaced                  // what it held no longer matters
	Ended                     // nor does anything until it is next mentioned
)

type slotEvent struct {
	at, block int32
	next      int32 // the slot's next one, or 0
	what      Happening
}

type slotLife struct {
	first, last int32 // of its events
	hasEscaped  bool
	isPinned    bool
}

// lifeMarks say what holds in a block for the slot whose stamp they carry.
type lifeMarks struct {
	listed, liveIn, liveOut, throughout int32
	mentioned, first, last              int32 // the last two are events
}

// interval includes both of its ends.
type interval struct {
	from, to int32
}

// sharedPlace is a slot, and a bit for each position at which it or a guest is live.
type sharedPlace struct {
	host   int32
	busy   []uint64
	filled []int32 // the words of busy that are not 0
}

const (
	// maxPlaces bounds the places that a slot tries.
	maxPlaces = 64
	// Following lives may take so many steps for each block, and for each word of positions. After that, only short ones are followed.
	stepsPerBlock, shortLife = 256, 32
)

// Sharing holds buffers that are reused from one function to the next.
type Sharing struct {
	f            *Func
	lives        []slotLife
	events       []slotEvent
	starts       []int32 // the position of each block's top, and one past the last block's end
	at           int32
	marks        []lifeMarks
	guarded      []int32 // for each pad, the first block that it handles, plus one
	sibling      []int32 // for each block, the next with its handler, plus one
	listed       []int32
	work         []int32
	stamp        int32
	steps, limit int // what is left for the function, and for the life at hand
	order        []int32
	intervals    []interval
	places       []sharedPlace
}

// Begin starts on some of f's slots. Then come its blocks in order, each with StartBlock and its events.
func (s *Sharing) Begin(f *Func) {
	s.f, s.at, s.starts = f, 0, s.starts[:0]
	s.lives, s.events = ir.Resize(s.lives, len(f.Frame.Slots)), ir.Resize(s.events, 1)
}

func (s *Sharing) StartBlock() {
	s.at += 2 // the end of the last block has a position too
	s.starts = append(s.starts, s.at)
}

// Step moves on to an instruction. Slots that it mentions never share.
func (s *Sharing) Step() { s.at++ }

// Note adds an event to the current instruction.
func (s *Sharing) Note(slot int32, what Happening) {
	life, id := &s.lives[slot], int32(len(s.events))
	if last := &s.events[life.last]; life.last != 0 && last.at == s.at {
		last.what = min(last.what, what)
		return
	}
	s.events[life.last].next, life.last = id, id
	if life.first == 0 {
		life.first = id
	}
	s.events = append(s.events, slotEvent{at: s.at, block: int32(len(s.starts) - 1), what: what})
}

// Escape says that a slot may be used where no event shows it.
func (s *Sharing) Escape(slot int32) { s.lives[slot].hasEscaped = true }

// Pin gives a slot a place of its own.
func (s *Sharing) Pin(slot int32) { s.lives[slot].isPinned = true }

// Finish records the result in the frame.
func (s *Sharing) Finish() {
	fr := &s.f.Frame
	s.order = s.order[:0]
	for slot, life := range s.lives {
		if life.first != 0 && !life.isPinned {
			s.order = append(s.order, int32(slot))
		}
	}
	if len(s.order) < 2 {
		return
	}
	s.StartBlock()
	s.listGuarded()
	s.marks, s.stamp, s.steps = ir.Resize(s.marks, len(s.f.Blocks)), 0, stepsPerBlock*(len(s.f.Blocks)+int(s.at/64))
	slices.SortFunc(s.order, func(a, b int32) int {
		return cmp.Or(cmp.Compare(fr.Slots[b].Size, fr.Slots[a].Size), cmp.Compare(a, b))
	})
	s.places = s.places[:0]
	for _, slot := range s.order {
		// A small slot stays near the stack pointer, where short offsets reach it.
		if len(s.places) > 0 && isSmall(fr.Slots[slot]) && !isSmall(fr.Slots[s.places[0].host]) {
			s.places = s.places[:0]
		}
		if s.findLife(&s.lives[slot]) {
			s.place(slot)
		}
	}
}

func (s *Sharing) listGuarded() {
	s.guarded, s.sibling = ir.Resize(s.guarded, len(s.f.Blocks)), ir.Resize(s.sibling, len(s.f.Blocks))
	for b := range s.f.Blocks {
		if pad := s.f.Blocks[b].Handler; pad != NoBlock {
			s.guarded[pad], s.sibling[b] = int32(b)+1, s.guarded[pad]
		}
	}
}

// findLife computes s.intervals, unless that would take too long.
func (s *Sharing) findLife(life *slotLife) bool {
	s.stamp++
	s.listed, s.work, s.intervals = s.listed[:0], s.work[:0], s.intervals[:0]
	for id := life.first; id != 0; id = s.events[id].next {
		marks := s.list(s.events[id].block)
		if marks.mentioned != s.stamp {
			marks.mentioned, marks.first = s.stamp, id
		}
		marks.last = id
	}
	s.work = append(s.work, s.listed...)
	mentions := len(s.listed)
	for s.limit = max(s.steps, shortLife*mentions); len(s.work) > 0 && s.limit >= 0; {
		b := s.work[len(s.work)-1]
		s.work = s.work[:len(s.work)-1]
		if life.hasEscaped {
			s.flowForwards(b)
		} else {
			s.flowBackwards(b)
		}
	}
	for i := 0; i < len(s.listed) && s.limit >= 0; i++ {
		s.addIntervals(s.listed[i], life.hasEscaped)
	}
	for _, piece := range s.intervals {
		s.spend(int(piece.to-piece.from) / 64)
	}
	return s.limit >= 0
}

// spend reports whether the life at hand may still be followed.
func (s *Sharing) spend(steps int) bool {
	s.steps, s.limit = s.steps-steps, s.limit-steps
	return s.limit >= 0
}

func (s *Sharing) list(b int32) *lifeMarks {
	marks := &s.marks[b]
	if marks.listed != s.stamp {
		marks.listed, s.listed = s.stamp, append(s.listed, b)
	}
	return marks
}

// set gives block b one of its marks, and has it looked at again if that is new.
func (s *Sharing) set(b int32, mark *int32) {
	if *mark != s.stamp {
		*mark, s.work = s.stamp, append(s.work, b)
	}
}

func (s *Sharing) flowForwards(b int32) {
	block, marks := &s.f.Blocks[b], &s.marks[b]
	if block.Handler != NoBlock {
		s.set(block.Handler, &s.list(block.Handler).liveIn)
	}
	if (marks.mentioned != s.stamp || s.events[marks.last].what != Ended) && s.spend(len(block.Succs)) {
		for _, succ := range block.Succs {
			s.set(succ, &s.list(succ).liveIn)
		}
	}
}

// flowBackwards keeps what a landing pad reads alive in all of each block that it handles.
func (s *Sharing) flowBackwards(b int32) {
	marks := &s.marks[b]
	if marks.liveIn == s.stamp || marks.mentioned == s.stamp && marks.throughout != s.stamp && s.events[marks.first].what != Used {
		return
	}
	marks.liveIn = s.stamp
	if !s.spend(len(s.f.Blocks[b].Preds)) {
		return
	}
	for _, pred := range s.f.Blocks[b].Preds {
		s.set(pred, &s.list(pred).liveOut)
	}
	for guarded := s.guarded[b]; guarded != 0 && s.spend(1); guarded = s.sibling[guarded-1] {
		s.set(guarded-1, &s.list(guarded-1).throughout)
	}
}

func (s *Sharing) addIntervals(b int32, hasEscaped bool) {
	marks, open := &s.marks[b], interval{s.starts[b], s.starts[b+1] - 1}
	if marks.mentioned != s.stamp || marks.throughout == s.stamp {
		s.intervals = append(s.intervals, open)
		return
	}
	isLive := marks.liveIn == s.stamp // on the way from the last event to the next
	for id := marks.first; ; id = s.events[id].next {
		event := &s.events[id]
		if !hasEscaped {
			isLive = event.what == Used
		}
		if !isLive {
			open.from = event.at
		}
		s.intervals = append(s.intervals, interval{open.from, event.at})
		open.from, isLive = event.at, event.what != Ended
		if id == marks.last {
			break
		}
	}
	if hasEscaped && isLive || marks.liveOut == s.stamp {
		s.intervals = append(s.intervals, open)
	}
}

// place finds room for a slot whose life is in s.intervals.
func (s *Sharing) place(slot int32) {
	fr := &s.f.Frame
	i := slices.IndexFunc(s.places, func(p sharedPlace) bool { return !slices.ContainsFunc(s.intervals, p.meets) })
	if i >= 0 {
		host := &fr.Slots[s.places[i].host]
		fr.Guests, host.Align = append(fr.Guests, Guest{slot, s.places[i].host}), max(host.Align, fr.Slots[slot].Align)
	} else {
		i = min(len(s.places), maxPlaces-1)
		if len(s.places) == maxPlaces {
			oldest := s.places[0]
			s.places = append(slices.Delete(s.places, 0, 1), oldest)
		}
		s.places = slices.Grow(s.places[:i], 1)[:i+1]
		s.places[i].open(slot, int(s.at/64)+1)
	}
	for _, piece := range s.intervals {
		s.places[i].fill(piece)
	}
}

// open empties a place, in the time that it took to fill.
func (p *sharedPlace) open(host int32, words int) {
	for _, word := range p.filled {
		p.busy[word] = 0
	}
	p.host, p.filled = host, p.filled[:0]
	if len(p.busy) < words {
		p.busy = make([]uint64, words)
	}
}

func (p *sharedPlace) fill(piece interval) {
	for word := piece.from / 64; word <= piece.to/64; word++ {
		if p.busy[word] == 0 {
			p.filled = append(p.filled, word)
		}
		p.busy[word] |= piece.bitsIn(word)
	}
}

func (p sharedPlace) meets(piece interval) bool {
	for word := piece.from / 64; word <= piece.to/64; word++ {
		if p.busy[word]&piece.bitsIn(word) != 0 {
			return true
		}
	}
	return false
}

func (piece interval) bitsIn(word int32) uint64 {
	const all = ^uint64(0)
	return all << max(piece.from-64*word, 0) & (all >> max(64*word+63-piece.to, 0))
}

// ShareSpills is for the slots from a number on, which the register allocator has made.
func (s *Sharing) ShareSpills(f *Func, first int) {
	if len(f.Frame.Slots)-first < 2 {
		return
	}
	s.Begin(f)
	for b := range f.Blocks {
		s.StartBlock()
		for i := f.Blocks[b].Start; i < f.Blocks[b].End; i++ {
			if in := &f.Insts[i]; in.Mem.Area == Slot && int(in.Mem.ID) >= first {
				s.Step()
				if in.Op == Store {
					s.Note(in.Mem.ID, Replaced)
				} else {
					s.Note(in.Mem.ID, Used)
				}
			}
		}
	}
	s.Finish()
}
