package mach

import "pxx/ir"

// NoBlock stands where there is no block.
const NoBlock int32 = -1

// Block is the instructions Start up to End. No edge leads from a block with
// several successors to one with several predecessors.
type Block struct {
	Start, End   int32
	Preds, Succs []int32
	Handler      int32
	Pad          bool    // entered by the unwinder, with nothing in registers
	Loop         int32   // the innermost loop, or ir.NoLoop
	Frequency    float32 // estimated runs for each call of the function
}

// Loop is the blocks First to Last: a loop, less its cold blocks.
type Loop struct {
	First, Last int32
	Parent      int32 // see ir.Flow.Outer
	Innermost   bool
}

// Func is a function in machine instructions, with its blocks in their final order.
type Func struct {
	Sym      ir.SymID
	Insts    []Inst
	Blocks   []Block
	Loops    []Loop
	Banks    []Bank // of each virtual register, from FirstVirtual
	Literals []uint64
	Tables   [][]int32 // jump tables, as in ir.Func
	Frame    Frame
	Anywhere bool // it may be loaded at any address
}

// NewReg makes a virtual register.
func (f *Func) NewReg(bank Bank) Reg {
	f.Banks = append(f.Banks, bank)
	return FirstVirtual + Reg(len(f.Banks)-1)
}

// Literal is the address of a constant that is stored beside the code.
func (f *Func) Literal(bits uint64) Addr {
	// Only the newest are searched, which keeps huge functions linear.
	const window = 32
	for i := len(f.Literals) - 1; i >= max(0, len(f.Literals)-window); i-- {
		if f.Literals[i] == bits {
			return Addr{Area: Literal, ID: int32(i)}
		}
	}
	f.Literals = append(f.Literals, bits)
	return Addr{Area: Literal, ID: int32(len(f.Literals) - 1)}
}

// IsEmpty reports whether block b only passes control on, and so needs no code.
func (f *Func) IsEmpty(b int32) bool {
	block := &f.Blocks[b]
	return b != 0 && !block.Pad && f.Insts[block.Start].Op == Jump && block.Succs[0] != b
}

// SkipEmptyBlocks points each edge past empty blocks, and gives the blocks
// that still need code.
func (f *Func) SkipEmptyBlocks(kept []int32) []int32 {
	for b := range int32(len(f.Blocks)) {
		succs := f.Blocks[b].Succs
		for i := range succs {
			succs[i] = f.destination(succs[i])
		}
	}
	for b := range int32(len(f.Blocks)) {
		if !f.IsEmpty(b) {
			kept = append(kept, b)
		}
	}
	return kept
}

// destination is the first block from b on that needs code. It shortens the way for the next search.
func (f *Func) destination(b int32) int32 {
	// A cycle of empty blocks shrinks to one that jumps to itself.
	for f.IsEmpty(b) {
		next := &f.Blocks[b].Succs[0]
		if f.IsEmpty(*next) {
			*next = f.Blocks[*next].Succs[0]
		}
		b = *next
	}
	return b
}
