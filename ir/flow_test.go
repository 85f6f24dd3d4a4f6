package ir_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pxx/ir"
)

// randomGraph has pads, and cycles with several entries. Its blocks have no instructions.
func randomGraph(random *rand.Rand) *ir.Func {
	f, count := ir.NewFunc(ir.ScalarSignature(ir.Void), ir.I64), 2+random.IntN(40)
	for range count {
		f.Blocks[f.NewBlock(ir.Entry)].Pad = random.IntN(8) == 0
	}
	for from := range ir.BlockID(count) {
		for _, to := range []ir.BlockID{from + 1, ir.BlockID(1 + random.IntN(count))}[:1+random.IntN(2)] {
			if !f.Blocks[to].Pad && !slices.Contains(f.Blocks[from].Succs, to) {
				f.AddEdge(from, to)
			} else if f.Blocks[to].Pad && from != ir.Entry {
				f.Blocks[from].Handler = to
			}
		}
	}
	return f
}

// markStarted finds the blocks that can start although one never runs to its end.
func markStarted(f *ir.Func, b, stuck ir.BlockID, started []bool) {
	if started[b] {
		return
	}
	started[b] = true
	markStarted(f, f.Blocks[b].Handler, stuck, started)
	for _, succ := range f.Blocks[b].Succs {
		if b != stuck {
			markStarted(f, succ, stuck, started)
		}
	}
}

func TestDominatorsAndLoopsMeetTheirDefinitions(t *testing.T) {
	var flow ir.Flow
	for seed := range uint64(3000) {
		f := randomGraph(rand.New(rand.NewPCG(seed, 0)))
		flow.Prune(f)
		flow.FindDominators()
		flow.FindLoops()
		for _, a := range flow.Order {
			started := make([]bool, len(f.Blocks))
			markStarted(f, ir.Entry, a, started)
			for _, b := range flow.Order {
				if want := a == b || !started[b]; flow.Dominates(a, b) != want {
					t.Fatalf("seed %d: that %d dominates %d should be %t", seed, a, b, want)
				}
			}
			around := map[int32]bool{}
			for loop := flow.LoopOf[a]; loop != ir.NoLoop; loop = flow.Loops[loop].Parent {
				around[loop] = true
			}
			for loop := range int32(len(flow.Loops)) {
				if flow.InLoop(a, loop) != around[loop] {
					t.Fatalf("seed %d: that %d is in loop %d should be %t", seed, a, loop, around[loop])
				}
			}
		}
	}
}
