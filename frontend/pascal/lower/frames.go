package lower

import (
	"pxx/frontend/pascal/sem"
	"pxx/ir"
)

// How an inner routine reaches the variables of those around it.

// frame is the record of a routine's variables that inner routines use. It lies
// on the stack, or if there are closures on the heap, with a reference count.
type frame struct {
	offsets     []int64 // by the number of the local
	link        int64   // where the enclosing routine's frame is noted
	size, align int64
}

func (l *lowerer) frameLayout(r *sem.Routine) *frame {
	if known := l.frames[r]; known != nil {
		return known
	}
	fr := &frame{offsets: make([]int64, len(r.Locals)), align: l.word}
	if r.HasClosures {
		fr.link = 2 * l.word
	}
	fr.size = fr.link
	if r.Outer != nil {
		fr.size += l.word
	}
	for i, v := range r.Locals {
		if v.Captured {
			size, align := l.storage(v)
			fr.offsets[i] = ir.AlignUp(fr.size, align)
			fr.size, fr.align = fr.offsets[i]+size, max(fr.align, align)
		}
	}
	l.frames[r] = fr
	return fr
}

// belongsToFrame reports whether a local is finalized with a frame on the heap, and not by its routine.
func belongsToFrame(v *sem.Variable) bool {
	return v.Captured && v.Routine.HasClosures && v.High == nil
}

func (f *function) openFrame() {
	r := f.routine
	if !r.HasNested {
		return
	}
	layout := f.frameLayout(r)
	if r.HasClosures {
		f.frame = f.runtime("rtNewFrame", f.Word(layout.size), f.SymAddr(f.frameFinalizer(r)))
	} else {
		f.frame = f.NewSlot(layout.size, layout.align)
	}
	if r.Outer != nil {
		f.Store(f.ptr, f.frame, layout.link, f.link)
	}
	if r.Outer != nil && r.HasClosures {
		f.runtime("rtFrameRetain", f.link)
	}
}

func (l *lowerer) frameFinalizer(r *sem.Routine) ir.SymID {
	return l.generate(generated{what: "frame", routine: r}, r.FullName()+".frame", ir.ScalarSignature(ir.Void, l.ptr), func(f *function, params []ir.Value) {
		layout := l.frameLayout(r)
		for _, v := range r.Locals {
			if belongsToFrame(v) && owns(v) {
				f.finalize(v.Type, f.BinaryInt(ir.Add, params[0], layout.offsets[v.Number]))
			}
		}
		if r.Outer != nil {
			f.runtime("rtFrameRelease", f.Load(l.ptr, params[0], layout.link))
		}
		f.Return(ir.None)
	})
}

// frameOf is the frame of the current routine, or of one around it.
func (f *function) frameOf(r *sem.Routine) ir.Value {
	if r == f.routine {
		return f.frame
	}
	frame := f.link
	for outer := f.routine.Outer; outer != r; outer = outer.Outer {
		frame = f.Load(f.ptr, frame, f.frameLayout(outer).link)
	}
	return frame
}
