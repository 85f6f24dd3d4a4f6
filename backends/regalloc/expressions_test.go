package regalloc_test

import (
	"encoding/binary"
	"math"
	"math/bits"

	"pxx/ir"
)

// expression is a value in the IR, and the way to compute it in Go.
type expression struct {
	value ir.Value
	eval  func(*machine) uint64
}

func unary(value ir.Value, x expression, f func(x uint64) uint64) expression {
	return expression{value, func(m *machine) uint64 { return f(x.eval(m)) }}
}

func binaryOf(value ir.Value, x, y expression, f func(x, y uint64) uint64) expression {
	return expression{value, func(m *machine) uint64 { return f(x.eval(m), y.eval(m)) }}
}

func low(x uint64, width int64) uint64   { return x << (64 - width) >> (64 - width) }
func signed(x uint64, width int64) int64 { return int64(x) << (64 - width) >> (64 - width) }

func (g *generator) constant(t ir.Type) expression {
	n := g.Rand.Int64() >> pick(g, 0, 20, 32, 56, 60) * pick[int64](g, 1, -1)
	if t == ir.F64 {
		x := float64(int32(n)) / 8
		return expression{g.Float(t, x), func(*machine) uint64 { return math.Float64bits(x) }}
	}
	return expression{g.Builder.Int(t, n), func(*machine) uint64 { return low(uint64(n), t.Bits()) }}
}

func (g *generator) variable(t ir.Type) int {
	for {
		if i := g.IntN(len(g.vars)); g.vars[i].typ == t {
			return i
		}
	}
}

func (g *generator) read(i int) expression {
	return expression{g.Load(g.vars[i].typ, g.vars[i].slot, 0), func(m *machine) uint64 { return m.vars[i] }}
}

// mix folds the bits of x into an I64.
func (g *generator) mix(sum, x expression) expression {
	value := x.value
	if g.TypeOf(value) == ir.F64 {
		value = g.Convert(ir.BitCast, ir.I64, value)
	}
	value = g.Binary(ir.Add, g.BinaryInt(ir.Mul, sum.value, 31), g.ResizeInt(ir.I64, value, false))
	return binaryOf(value, sum, x, func(sum, x uint64) uint64 { return sum*31 + x })
}

func (g *generator) expression(t ir.Type, depth int) expression {
	switch choice := g.IntN(16); {
	case depth == 0 && choice < 3:
		return g.constant(t)
	case depth == 0 || choice == 0:
		return g.read(g.variable(t))
	case choice == 1:
		return g.selection(t, depth-1)
	case choice == 2:
		return g.conversion(t, depth-1)
	case t == ir.F64:
		return g.floatOperation(depth - 1)
	case choice < 5 && t == ir.I64 && g.callsLeft > 0 && len(g.functions) > 0:
		g.callsLeft--
		return g.callOf(pick(g, g.functions...), func(t ir.Type) expression { return g.expression(t, g.IntN(depth)) })
	case choice < 6 && t == ir.I32:
		return g.load()
	}
	return g.integerOperation(t, depth-1)
}

func (g *generator) callOf(callee function, argument func(ir.Type) expression) expression {
	args, operands := make([]expression, len(callee.sig.Params)), make([]ir.Value, len(callee.sig.Params))
	for i, param := range callee.sig.Params {
		args[i] = argument(param.Type)
		operands[i] = args[i].value
	}
	return expression{g.Call(callee.sig, g.SymAddr(callee.sym), operands...), func(m *machine) uint64 {
		values := make([]uint64, len(args))
		for i, arg := range args {
			values[i] = arg.eval(m)
		}
		return callee.call(m, values)
	}}
}

// address evaluates to an offset into the machine's memory.
func (g *generator) address() expression {
	index, shift := g.expression(ir.I64, 0), g.Int64N(4)
	offset := g.BinaryInt(ir.Shl, g.BinaryInt(ir.And, index.value, scratchSize/8-1), shift)
	return unary(g.Binary(ir.Add, g.symbol("memory"), g.ResizeInt(g.Ptr, offset, false)), index, func(x uint64) uint64 {
		return x % (scratchSize / 8) << shift
	})
}

func (g *generator) load() expression {
	mem, address := pick(g, ir.I8, ir.U8, ir.I16, ir.U16, ir.I32), g.address()
	return expression{g.Load(mem, address.value, 0), func(m *machine) uint64 {
		x := binary.LittleEndian.Uint64(m.memory[address.eval(m):])
		if mem == ir.I8 || mem == ir.I16 {
			return low(uint64(signed(x, mem.Bits())), 32)
		}
		return low(x, mem.Bits())
	}}
}

// integerOperation favours the instructions that want particular registers.
func (g *generator) integerOperation(t ir.Type, depth int) expression {
	op := pick(g, ir.Add, ir.Add, ir.Sub, ir.Xor, ir.Xor, ir.Or, ir.And, ir.Mul, ir.MulHighU,
		ir.DivS, ir.RemU, ir.Shl, ir.ShrS, ir.ShrU, ir.RotateRight)
	x, rightType := g.expression(t, depth), t
	if op.IsShift() {
		rightType = ir.I32
	}
	y := g.expression(rightType, depth)
	if op.IsDivision() {
		y = unary(g.BinaryInt(ir.Add, g.BinaryInt(ir.And, y.value, 255), 1), y, func(y uint64) uint64 { return y&255 + 1 })
	}
	return binaryOf(g.Binary(op, x.value, y.value), x, y, func(x, y uint64) uint64 {
		return low(compute(op, x, y, t.Bits()), t.Bits())
	})
}

func compute(op ir.Op, x, y uint64, width int64) uint64 {
	count := y % uint64(width)
	switch op {
	case ir.Add:
		return x + y
	case ir.Sub:
		return x - y
	case ir.Xor:
		return x ^ y
	case ir.Or:
		return x | y
	case ir.And:
		return x & y
	case ir.Mul:
		return x * y
	case ir.MulHighU:
		high, _ := bits.Mul64(x<<(64-width), y)
		return high
	case ir.DivS:
		return uint64(signed(x, width) / int64(y))
	case ir.RemU:
		return x % y
	case ir.Shl:
		return x << count
	case ir.ShrS:
		return uint64(signed(x, width) >> count)
	case ir.ShrU:
		return x >> count
	}
	return x>>count | x<<(uint64(width)-count)
}

// floatOperation never makes a number larger than its operands, so no infinity or NaN arises.
func (g *generator) floatOperation(depth int) expression {
	x, y := g.expression(ir.F64, depth), g.expression(ir.F64, depth)
	result := func(value ir.Value, f func(x, y float64) float64) expression {
		return binaryOf(value, x, y, func(x, y uint64) uint64 {
			return math.Float64bits(f(math.Float64frombits(x), math.Float64frombits(y)))
		})
	}
	switch g.IntN(3) {
	case 0:
		sum := g.Binary(ir.FAdd, x.value, y.value)
		return result(g.Binary(ir.FMul, sum, g.Float(ir.F64, 0.5)), func(x, y float64) float64 { return (x + y) * 0.5 })
	case 1:
		difference := g.Binary(ir.FSub, x.value, y.value)
		return result(g.Binary(ir.FDiv, difference, g.Float(ir.F64, 3)), func(x, y float64) float64 { return (x - y) / 3 })
	}
	divisor := g.Binary(ir.FAdd, g.Unary(ir.FSqrt, g.Unary(ir.FAbs, y.value)), g.Float(ir.F64, 1))
	quotient := g.Binary(ir.FDiv, g.Unary(ir.FNeg, x.value), divisor)
	return result(quotient, func(x, y float64) float64 { return -x / (math.Sqrt(math.Abs(y)) + 1) })
}

func (g *generator) conversion(t ir.Type, depth int) expression {
	switch {
	case t == ir.F64:
		x := g.expression(ir.I32, depth)
		return unary(g.Convert(ir.IntToFloat, t, x.value), x, func(x uint64) uint64 { return math.Float64bits(float64(int32(x))) })
	case t == ir.I32:
		x := g.expression(ir.I64, depth)
		return unary(g.ResizeInt(t, x.value, true), x, func(x uint64) uint64 { return low(x, 32) })
	case g.IntN(2) == 0:
		x := g.expression(ir.F64, depth)
		return unary(g.Convert(ir.FloatToInt, t, x.value), x, func(x uint64) uint64 { return uint64(int64(math.Float64frombits(x))) })
	}
	x := g.expression(ir.I32, depth)
	return unary(g.ResizeInt(t, x.value, true), x, func(x uint64) uint64 { return uint64(int32(x)) })
}

// selection computes its arms between the comparison and its use.
func (g *generator) selection(t ir.Type, depth int) expression {
	compared := g.anyType()
	x, y := g.expression(compared, depth), g.expression(compared, 0)
	less := g.Compare(ir.Lt, x.value, y.value)
	yes, no := g.expression(t, depth), g.expression(t, 0)
	return expression{g.Select(less, yes.value, no.value), func(m *machine) uint64 {
		a, b, ifLess, otherwise := x.eval(m), y.eval(m), yes.eval(m), no.eval(m)
		if compared == ir.F64 && math.Float64frombits(a) < math.Float64frombits(b) ||
			compared != ir.F64 && signed(a, compared.Bits()) < signed(b, compared.Bits()) {
			return ifLess
		}
		return otherwise
	}}
}
