package opt

import (
	"math/rand"
	"strings"
	"testing"

	"pxx/ir"
)

func TestDivisionByConstants(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	var numbers []int64
	for i := range int64(64) {
		numbers = append(numbers, i, 1<<i-1, 1<<i, 1<<i+1, int64(random.Uint64()>>i))
	}
	for _, ptr := range []ir.Type{ir.I32, ir.I64} {
		for _, typ := range []ir.Type{ir.I32, ir.I64} {
			for op := ir.DivS; op <= ir.RemU; op++ {
				for _, d := range numbers {
					checkDivision(t, ptr, binary(op, typ, 0, 0), typ.Wrap(d))
					checkDivision(t, ptr, binary(op, typ, 0, 0), typ.Wrap(-d))
				}
			}
		}
	}
}

func checkDivision(t *testing.T, ptr ir.Type, in ir.Inst, d int64) {
	if d == 0 || d == -1 {
		return
	}
	m := ir.NewModule(ir.Layout{Ptr: ptr})
	b, params := ir.NewBuilder(ir.ScalarSignature(in.Type, in.Type), ptr)
	b.Return(b.BinaryInt(in.Op, params[0], d))
	id := m.Declare("f")
	*m.Symbols[id] = ir.Symbol{Name: "f", Kind: ir.Code, Root: true, Func: b.Func}
	Optimize(m, Options{Level: 2, Workers: ir.Serial()})
	if text := m.FormatFunc(m.Symbols[id]); strings.Contains(text, "= div") || strings.Contains(text, "= rem") {
		t.Fatalf("a division is left in\n%s", text)
	}
	// An inexact reciprocal fails first beside the largest multiples.
	limits := spanOfType(in.Type)
	lastUnsigned := int64(in.Type.Unsigned(-1) / in.Type.Unsigned(d) * in.Type.Unsigned(d))
	for _, near := range []int64{0, d, -d, limits.high, limits.high / d * d, limits.low / d * d, lastUnsigned} {
		for offset := int64(-1); offset <= 1; offset++ {
			x, vm := in.Type.Wrap(near+offset), machine{module: m, steps: 1}
			want, _ := ir.Evaluate(&in, in.Type, x, d)
			if got, _ := vm.call(int64(id)*symbolSpace, []int64{x}); got != want {
				t.Fatalf("%v target: %v %v %d, %d gives %d, want %d", ptr, in.Op, in.Type, x, d, got, want)
			}
		}
	}
}
