package codegen

import "pxx/ir"

const (
	minTableCases   = 4
	maxTableEntries = 1 << 16
	// entriesPerCase is how sparse a jump table may be.
	entriesPerCase = 8
)

// lowerSwitches turns each Switch into a binary search whose leaves are jump
// tables, where the cases are dense, and comparisons.
func lowerSwitches(f *ir.Func) {
	if len(f.Switches) == 0 {
		return
	}
	// A target may gain predecessors, which is simplest if it has no phis.
	f.SplitEdges(func(from, to ir.BlockID) bool { return f.At(f.Terminator(from)).Op == ir.Switch && len(f.Phis(to)) > 0 })
	for b := range ir.BlockID(len(f.Blocks)) {
		if len(f.Blocks[b].Insts) > 0 && f.At(f.Terminator(b)).Op == ir.Switch {
			lowerSwitch(f, b)
		}
	}
}

type switchLowering struct {
	ir.Builder
	subject ir.Value
	targets []ir.BlockID
}

func lowerSwitch(f *ir.Func, b ir.BlockID) {
	in := *f.At(f.Terminator(b))
	block := &f.Blocks[b]
	s := switchLowering{ir.Builder{Func: f, Block: b, Handler: block.Handler, Pos: in.Pos}, in.Args[0], block.Succs}
	block.Insts, block.Succs = block.Insts[:len(block.Insts)-1], nil
	for _, target := range s.targets {
		f.RemovePred(target, b)
	}
	s.search(f.Switches[in.Aux])
}

func (s *switchLowering) search(cases []ir.Case) {
	if len(cases) < minTableCases {
		for _, c := range cases {
			next := s.Label()
			s.Branch(s.matches(c), s.targets[c.Succ], next)
			s.Start(next)
		}
		s.Jump(s.targets[0])
		return
	}
	width := uint64(cases[len(cases)-1].High - cases[0].Low)
	if width < uint64(min(entriesPerCase*len(cases), maxTableEntries)) {
		s.table(cases, int64(width))
		return
	}
	half := len(cases) / 2
	below, above := s.Label(), s.Label()
	s.Branch(s.CompareInt(ir.Lt, s.subject, cases[half].Low), below, above)
	s.Start(below)
	s.search(cases[:half])
	s.Start(above)
	s.search(cases[half:])
}

func (s *switchLowering) matches(c ir.Case) ir.Value {
	if c.Low == c.High {
		return s.CompareInt(ir.Eq, s.subject, c.Low)
	}
	return s.CompareInt(ir.BelowEq, s.BinaryInt(ir.Add, s.subject, -c.Low), c.High-c.Low)
}

func (s *switchLowering) table(cases []ir.Case, width int64) {
	low := cases[0].Low
	index := s.BinaryInt(ir.Add, s.subject, -low)
	inside := s.Label()
	s.Branch(s.CompareInt(ir.BelowEq, index, width), inside, s.targets[0])
	s.Start(inside)
	s.Tables = append(s.Tables, make([]int32, width+1))
	s.Emit(ir.Inst{Op: ir.JumpTable, Args: [3]ir.Value{s.ResizeInt(s.Ptr, index, false)}, Aux: int64(len(s.Tables) - 1)})
	s.AddEdge(inside, s.targets[0])
	entries := s.Tables[len(s.Tables)-1]
	succOf := map[int32]int32{0: 0}
	for _, c := range cases {
		succ, known := succOf[c.Succ]
		if !known {
			succ = int32(len(succOf))
			succOf[c.Succ] = succ
			s.AddEdge(inside, s.targets[c.Succ])
		}
		for i := c.Low - low; i <= c.High-low; i++ {
			entries[i] = succ
		}
	}
}
