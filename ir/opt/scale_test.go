package opt

import (
	"fmt"
	"testing"

	"pxx/ir"
)

// shapes are the statements of very long routines. Each ends in an open block.
var shapes = map[string]func(b *ir.Builder, x, p ir.Value, done ir.BlockID, i int64){
	"exits": func(b *ir.Builder, x, p ir.Value, done ir.BlockID, i int64) {
		leave, next := b.Label(), b.Label()
		b.Branch(b.CompareInt(ir.Eq, b.Load(ir.I32, p, 4*i), i), leave, next)
		b.Start(leave)
		b.Store(ir.I32, x, 0, b.Int(ir.I32, i))
		b.Jump(done)
		b.Start(next)
	},
	"loops": func(b *ir.Builder, x, p ir.Value, _ ir.BlockID, i int64) {
		top, body, next := b.Label(), b.Label(), b.Label()
		b.Start(top)
		b.Branch(b.CompareInt(ir.Lt, b.Load(ir.I32, x, 0), i), body, next)
		b.Start(body)
		b.Store(ir.I32, x, 0, b.Binary(ir.Add, b.Load(ir.I32, x, 0), b.Load(ir.I32, p, 0)))
		b.Jump(top)
		b.Start(next)
	},
	"straight": func(b *ir.Builder, x, p ir.Value, _ ir.BlockID, i int64) {
		sum := b.Binary(ir.Add, b.Extend(ir.I64, ir.I32, b.Load(ir.I32, x, 0)), b.Extend(ir.I64, ir.I32, b.Load(ir.I32, p, i%64)))
		b.Store(ir.I32, x, 0, b.Convert(ir.Truncate, ir.I32, sum))
		b.Store(ir.I32, p, i%32, b.Load(ir.I32, x, 0))
	},
}

// BenchmarkLongRoutines shows whether the time per statement grows with the length of a routine.
func BenchmarkLongRoutines(t *testing.B) {
	for name, statement := range shapes {
		for _, length := range []int64{5000, 50000} {
			t.Run(fmt.Sprint(name, length), func(t *testing.B) {
				for t.Loop() {
					b, params := ir.NewBuilder(ir.ScalarSignature(ir.I32, ir.I64), ir.I64)
					x, done, pad := b.NewSlot(4, 4), b.Label(), b.NewPad()
					b.Handler = pad
					b.Start(b.Label())
					for i := range length {
						statement(b, x, params[0], done, i)
					}
					b.Jump(done)
					b.Handler = ir.Entry
					b.Start(pad)
					b.Start(done)
					b.Return(b.Load(ir.I32, x, 0))
					m := ir.NewModule(ir.Layout{Ptr: ir.I64})
					id := m.Declare("f")
					*m.Symbols[id] = ir.Symbol{Name: "f", Kind: ir.Code, Root: true, Func: b.Func}
					Optimize(m, Options{Level: 2, Workers: ir.Serial()})
				}
			})
		}
	}
}

// BenchmarkOrdinaryCode gives the time for each instruction that a frontend emits.
func BenchmarkOrdinaryCode(t *testing.B) {
	insts := 0
	for seed := int64(0); t.Loop(); seed++ {
		t.StopTimer()
		m := randomProgram(seed)
		for _, s := range m.Symbols {
			if s.Func != nil {
				insts += len(s.Func.Insts)
			}
		}
		t.StartTimer()
		Optimize(m, Options{Level: 2, Workers: ir.Serial()})
	}
	t.ReportMetric(float64(t.Elapsed())/float64(insts), "ns/inst")
}
