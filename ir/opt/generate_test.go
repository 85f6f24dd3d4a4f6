package opt

import (
	"fmt"
	"math"
	"math/rand"

	"pxx/ir"
)

// generator makes random programs in the style of a frontend. Each function is
// f(a, b: I32; p: pointer; r: record), and gives an I32 or a record.
type generator struct {
	*ir.Builder
	random    *rand.Rand
	module    *ir.Module
	functions []ir.SymID
	globals   []ir.SymID
	places    []place
	records   []ir.Value
	pointer   ir.Value     // a slot that holds the address of a record, or nil
	exits     []ir.BlockID // where a goto may go
}

type place struct {
	address ir.Value
	mem     ir.Type
}

const recordSize = 16

var (
	recordClass = ir.Class{Aggregate: &ir.Aggregate{Size: recordSize, Align: 8}}
	external    = ir.ScalarSignature(ir.Void, ir.I32)
	constants   = []int64{0, 0, 1, 1, -1, 2, 3, 7, 8, 10, 31, 32, -8, -7, 255, 256, 65535, 65521, 1 << 30,
		math.MaxInt32, math.MaxInt32 - 1, math.MinInt32, math.MaxUint32, math.MaxInt64, math.MinInt64}
)

func pick[T any](g *generator, items ...T) T { return items[g.random.Intn(len(items))] }

func randomProgram(seed int64) *ir.Module {
	g := &generator{random: rand.New(rand.NewSource(seed))}
	g.module = ir.NewModule(ir.Layout{Ptr: pick(g, ir.I64, ir.I64, ir.I32), WideAlign: 8, DivideTraps: true, FreeZeroTest: seed%2 == 0})
	g.module.Declare("external")
	for i := range 4 {
		id := g.module.Declare(fmt.Sprint("g", i))
		s := g.module.Symbols[id]
		s.Kind, s.Size, s.Align, s.Bytes = ir.Data, recordSize, 8, make([]byte, g.random.Intn(recordSize))
		g.random.Read(s.Bytes)
		g.globals = append(g.globals, id)
	}
	for i := range g.random.Intn(4) {
		g.function(fmt.Sprint("f", i), pick(g, ir.Class{Type: ir.I32}, recordClass), pick(g, 1, 2, 4))
	}
	g.function("main", ir.Class{Type: ir.I32}, pick(g, 2, 4, 8)).Root = true
	g.module.Symbols[g.globals[0]].Root = true
	return g.module
}

func (g *generator) function(name string, result ir.Class, length int) *ir.Symbol {
	ptr := g.module.Layout.Ptr
	r := pick(g, recordClass, ir.Class{Type: ptr})
	sig := &ir.Signature{Params: []ir.Class{{Type: ir.I32}, {Type: ir.I32}, {Type: ptr}, r}, Result: result}
	var params []ir.Value
	g.Builder, params = ir.NewBuilder(sig, ptr)
	id := g.module.Declare(name)
	s := g.module.Symbols[id]
	s.Kind, s.Func, g.Attrs = ir.Code, g.Func, pick(g, 0, ir.InlineHint, ir.InlineHint, ir.NoInline)
	args := params[sig.Hidden():]
	g.declareLocals(args)
	done := g.Label()
	g.exits = []ir.BlockID{done}
	g.statements(length, 3)
	g.Start(done)
	if result.Aggregate != nil {
		g.CopyMem(params[0], g.record(), recordSize, 1)
		g.Return(ir.None)
	} else {
		if g.random.Intn(4) == 0 {
			again, last := g.Label(), g.Label()
			g.Branch(g.CompareInt(ir.Below, g.BinaryInt(ir.Sub, args[0], 1), 3), again, last)
			g.Start(again)
			x, y := g.expression(ir.I32, 1), g.expression(ir.I32, 1)
			g.Return(g.Binary(ir.Add, x, g.Call(sig, g.SymAddr(id), g.BinaryInt(ir.Sub, args[0], 1), y, args[2], args[3])))
			g.Start(last)
		}
		sum := g.expression(ir.I32, 1)
		for _, p := range g.places {
			sum = g.Binary(ir.Add, g.BinaryInt(ir.Mul, sum, 31), g.read(ir.I32, p))
		}
		g.Return(sum)
	}
	g.functions = append(g.functions, id)
	return s
}

func (g *generator) declareLocals(args []ir.Value) {
	g.places, g.records = nil, []ir.Value{args[3], g.SymAddr(g.globals[0]), g.SymAddr(g.globals[1])}
	for i, mem := range []ir.Type{ir.I32, ir.I32, pick(g, ir.I64, ir.I32), pick(g, ir.U8, ir.I8, ir.I16, ir.U16)} {
		p := place{g.NewSlot(mem.Size(), mem.Size()), mem}
		g.Store(mem, p.address, 0, g.ResizeInt(mem.Promoted(), args[i%2], true))
		g.places = append(g.places, p)
	}
	g.places = append(g.places, place{g.SymAddr(g.globals[2]), ir.I32})
	for range 2 {
		g.records = append(g.records, g.NewSlot(recordSize, 8))
		g.CopyMem(g.records[len(g.records)-1], args[3], recordSize, 1)
	}
	if g.random.Intn(2) == 0 {
		g.places = append(g.places, place{g.BinaryInt(ir.Add, g.SymAddr(g.globals[2]), 8), pick(g, ir.I32, ir.U8)})
	}
	g.pointer = g.NewSlot(g.Ptr.Size(), g.Ptr.Size())
	g.Store(g.Ptr, g.pointer, 0, args[2])
	g.Flags = pick(g, 0, ir.Observed)
}

func (g *generator) record() ir.Value {
	if g.random.Intn(4) == 0 {
		return g.Load(g.Ptr, g.pointer, 0)
	}
	return pick(g, g.records...)
}

func (g *generator) place() place {
	switch g.random.Intn(8) {
	case 0:
		mem := pick(g, ir.I32, ir.I32, ir.I64, ir.F64, ir.U8, ir.I16)
		return place{g.BinaryInt(ir.Add, g.record(), g.random.Int63n(recordSize/mem.Size())*mem.Size()), mem}
	case 1:
		return place{g.BinaryInt(ir.Add, g.record(), pick[int64](g, 0, 4)), ir.I32}
	case 2:
		index := g.BinaryInt(ir.Add, g.BinaryInt(ir.And, g.expression(g.Ptr, 0), 1), g.random.Int63n(3))
		return place{g.Binary(ir.Add, g.record(), g.BinaryInt(ir.Mul, index, 4)), ir.I32}
	}
	return pick(g, g.places...)
}

func (g *generator) read(t ir.Type, p place) ir.Value {
	x := g.Load(p.mem, p.address, 0)
	if p.mem == ir.F64 {
		x = g.Convert(ir.BitCast, ir.I64, x)
	}
	return g.ResizeInt(t, x, g.random.Intn(4) > 0)
}

func (g *generator) assign(p place, depth int) {
	x := g.expression(ir.IntType(p.mem.Size(), true).Promoted(), depth)
	if p.mem == ir.F64 {
		x = g.Convert(ir.BitCast, ir.F64, x)
	}
	g.Store(p.mem, p.address, 0, x)
}

func (g *generator) expression(t ir.Type, depth int) ir.Value {
	if depth <= 0 {
		if g.random.Intn(4) == 0 {
			return g.Int(t, pick(g, constants...))
		}
		if g.random.Intn(12) == 0 {
			return g.Load(t, g.SymAddr(g.globals[3]), g.random.Int63n(9))
		}
		return g.read(t, g.place())
	}
	operand := func(t ir.Type) ir.Value { return g.expression(t, g.random.Intn(depth)) }
	op := pick(g, ir.Add, ir.Add, ir.Sub, ir.Mul, ir.And, ir.And, ir.Or, ir.Xor, ir.Shl, ir.ShrS, ir.ShrU,
		pick(g, ir.DivS, ir.DivU, ir.RemS, ir.RemU))
	switch g.random.Intn(14) {
	case 0, 1, 2:
		return g.ResizeInt(t, g.expression(ir.I32+ir.I64-t, depth-g.random.Intn(2)), g.random.Intn(2) == 0)
	case 3:
		return g.Extend(t, pick(g, ir.U8, ir.I8, ir.I16, ir.U16), operand(t))
	case 10:
		return g.Select(g.condition(0), operand(t), operand(t))
	case 4:
		return g.ResizeInt(t, g.condition(depth-1), false)
	case 5:
		return g.Unary(pick(g, ir.Neg, ir.Not), operand(t))
	case 9:
		x, count := operand(t), pick(g, operand(ir.I32), g.Int(ir.I32, 5))
		rest := g.Binary(ir.Sub, g.Int(ir.I32, pick(g, t.Bits(), 32)), count)
		return g.Binary(pick(g, ir.Or, ir.Xor), g.Binary(ir.Shl, x, count), g.Binary(ir.ShrU, x, rest))
	case 6, 7, 8:
		return g.BinaryInt(op, operand(t), pick(g, constants...))
	}
	if op.IsShift() {
		return g.Binary(op, operand(t), operand(ir.I32))
	}
	return g.Binary(op, operand(t), operand(t))
}

func (g *generator) condition(depth int) ir.Value {
	t := pick(g, ir.I32, ir.I64)
	if g.random.Intn(16) == 0 {
		x, y := g.Convert(ir.IntToFloat, ir.F64, g.expression(t, 0)), g.Convert(ir.IntToFloat, ir.F64, g.expression(t, 0))
		x = g.Binary(ir.FDiv, x, pick(g, y, g.Float(ir.F64, 4), g.Float(ir.F64, 3)))
		return g.CompareInt(pick(g, ir.Eq, ir.Ne), g.Compare(pick(g, ir.Lt, ir.Le, ir.Eq), x, y), 0)
	}
	if g.random.Intn(5) == 0 {
		result, second, done := g.NewSlot(1, 1), g.Label(), g.Label()
		g.Store(ir.U8, result, 0, g.Int(ir.I32, g.random.Int63n(2)))
		g.Branch(g.condition(0), second, done)
		g.Start(second)
		g.Store(ir.U8, result, 0, g.CompareInt(ir.Eq, g.condition(0), 0))
		g.Start(done)
		return g.Load(ir.U8, result, 0)
	}
	return g.Compare(ir.Cond(g.random.Intn(int(ir.NumConds))), g.expression(t, depth), g.expression(t, 0))
}

func (g *generator) statements(length, depth int) {
	for range 1 + g.random.Intn(length) {
		if depth > 0 && g.random.Intn(2) == 0 {
			done := g.Label()
			g.exits = append(g.exits, done)
			pick(g, g.conditional, g.conditional, g.loop, g.loop, g.choice, g.try)(done, depth-1)
			g.exits = g.exits[:len(g.exits)-1]
			g.Start(done)
		} else {
			g.simpleStatement()
		}
	}
}

func (g *generator) simpleStatement() {
	half := func() ir.Value { return g.BinaryInt(ir.Add, g.record(), pick[int64](g, 0, 8)) }
	switch kind := g.random.Intn(19); {
	case kind == 18:
		g.arrayLoop()
	case kind == 16:
		g.CopyMem(half(), half(), pick[int64](g, 3, 8), 1)
	case kind == 17:
		g.ClearMem(half(), pick[int64](g, 4, 8), 1)
	case kind == 0:
		g.CopyMem(g.record(), g.record(), pick[int64](g, 4, 8, recordSize), 1)
	case kind == 1:
		g.ClearMem(g.record(), pick[int64](g, 6, recordSize), 1)
	case kind == 2:
		g.Store(g.Ptr, g.pointer, 0, pick(g, g.record(), g.record(), g.Word(0)))
	case kind == 3:
		g.Call(external, g.SymAddr(1), g.expression(ir.I32, 1))
	case kind < 7 && len(g.functions) > 0:
		callee := pick(g, g.functions...)
		sig := g.module.Symbols[callee].Func.Sig
		args := []ir.Value{g.expression(ir.I32, 0), g.expression(ir.I32, 1), g.record(), pick(g, g.records...)}
		if sig.Hidden() == 0 {
			g.Store(ir.I32, g.places[0].address, 0, g.Call(sig, g.SymAddr(callee), args...))
			return
		}
		result := g.NewSlot(recordSize, 8)
		g.Call(sig, g.SymAddr(callee), append([]ir.Value{result}, args...)...)
		g.CopyMem(g.record(), result, recordSize, 1)
	default:
		g.assign(g.place(), g.random.Intn(4))
	}
}

func (g *generator) conditional(done ir.BlockID, depth int) {
	yes, no := g.Label(), g.Label()
	g.Branch(g.condition(g.random.Intn(2)), yes, no)
	g.Start(yes)
	g.statements(2, depth)
	g.Jump(pick(g, done, done, no, pick(g, g.exits...)))
	if g.Start(no); g.random.Intn(2) == 0 {
		g.statements(2, depth)
	}
}

func (g *generator) choice(done ir.BlockID, depth int) {
	targets := []ir.BlockID{done, g.Label(), g.Label()}
	g.Switch(g.expression(ir.I32, 1), []ir.Case{{Low: 0, High: 1, Succ: 1}, {Low: 2, High: 255, Succ: 2}}, targets)
	for _, target := range targets[1:] {
		g.Start(target)
		g.statements(2, depth)
		g.Jump(pick(g, done, done, pick(g, g.exits...)))
	}
}

func (g *generator) try(done ir.BlockID, depth int) {
	pad, outer, flags := g.NewPad(), g.Handler, g.Flags
	g.Handler, g.Flags = pad, ir.Observed
	g.Start(g.Label())
	g.statements(3, depth)
	g.Jump(done)
	g.Handler, g.Flags = outer, flags
	g.Start(pad)
	if g.statements(2, depth); g.random.Intn(4) == 0 {
		g.Call(external, g.SymAddr(1), g.Int(ir.I32, 0))
		g.Unreachable()
	}
}

// loop makes a for or while loop of a few rounds, perhaps near the end of the integers.
func (g *generator) loop(done ir.BlockID, depth int) {
	counter := pick(g, g.NewSlot(4, 4), g.NewSlot(4, 4), g.NewSlot(4, 4), g.SymAddr(g.globals[2]))
	step, first := pick[int64](g, 1, 1, -1), g.expression(ir.I32, 0)
	last := g.Binary(ir.Add, first, g.BinaryInt(ir.Mul, g.BinaryInt(ir.And, g.expression(ir.I32, 0), 3), step))
	if g.random.Intn(3) == 0 {
		last = g.BinaryInt(ir.Add, first, g.random.Int63n(5)-2)
	}
	before := map[int64]ir.Cond{1: ir.Le, -1: ir.Ge}[step]
	isFor, start, top, body, next := g.random.Intn(2) == 0, g.Label(), g.Label(), g.Label(), g.Label()
	if isFor {
		g.Branch(g.Compare(before, first, last), start, done)
	}
	g.Start(start)
	g.Store(ir.I32, counter, 0, first)
	if g.random.Intn(12) == 0 {
		g.Branch(g.condition(0), top, body)
	}
	if g.Start(top); !isFor {
		g.Branch(g.Compare(pick(g, before, before.Swapped().Negated(), ir.Ne), g.Load(ir.I32, counter, 0), last), body, done)
	}
	g.Start(body)
	wide := g.ResizeInt(ir.I64, g.BinaryInt(ir.Add, g.Load(ir.I32, counter, 0), pick[int64](g, 0, 0, 1, -2)), g.random.Intn(4) > 0)
	g.Store(ir.I32, g.places[1].address, 0, g.Binary(ir.Add, g.read(ir.I32, g.places[1]),
		g.ResizeInt(ir.I32, g.BinaryInt(ir.ShrS, g.BinaryInt(ir.Mul, wide, 0x123456789), 32), true)))
	g.statements(3, depth)
	if isFor {
		g.Branch(g.Compare(ir.Eq, g.Load(ir.I32, counter, 0), last), done, next)
	}
	g.Start(next)
	g.Store(ir.I32, counter, 0, g.BinaryInt(ir.Add, g.Load(ir.I32, counter, 0), step))
	g.Jump(top)
}

// arrayLoop makes a loop of one block, whose counter only indexes a record's bytes. It may start beyond its limit.
func (g *generator) arrayLoop() {
	t, offset := pick(g, ir.I32, g.Ptr), pick[int64](g, 0, 0, 1, -1)
	bound := func() ir.Value { return g.BinaryInt(ir.Sub, g.BinaryInt(ir.And, g.expression(t, 0), 3), offset) }
	counter, from, to, limit := g.NewSlot(t.Size(), t.Size()), g.record(), g.record(), g.BinaryInt(ir.Add, bound(), 1)
	g.Store(t, counter, 0, bound())
	body, done := g.Label(), g.Label()
	g.Start(body)
	index := g.ResizeInt(g.Ptr, g.BinaryInt(ir.Add, g.Load(t, counter, 0), offset), g.random.Intn(4) > 0)
	item := g.Load(ir.I32, g.Binary(ir.Add, from, g.BinaryInt(ir.Mul, index, 4)), 0)
	g.Store(ir.U8, g.Binary(ir.Add, to, index), 0, g.BinaryInt(ir.Add, item, 1))
	next := g.BinaryInt(ir.Add, g.Load(t, counter, 0), 1)
	g.Store(t, counter, 0, next)
	g.Branch(g.Compare(ir.Lt, next, limit), body, done)
	g.Start(done)
}
