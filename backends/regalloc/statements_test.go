package regalloc_test

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"

	"pxx/ir"
)

// The generator makes each construct twice: as IR, and as a Go closure that
// does the same. The closures use nothing of the compiler's.

const (
	scratchSize = 256 // the part of memory that programs load and store; results follow it
	memorySize  = 512
)

// machine is the state of the closures. A value is its bits, extended with zeros.
type machine struct {
	memory [memorySize]byte
	vars   []uint64
	caught int
}

type raised struct{}

type statement func(*machine)

type variable struct {
	slot ir.Value
	typ  ir.Type
}

type function struct {
	sym  ir.SymID
	sig  *ir.Signature
	call func(m *machine, args []uint64) uint64
}

type generator struct {
	*rand.Rand
	*ir.Builder
	module    *ir.Module
	functions []function
	vars      []variable
	callsLeft int
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) anyType() ir.Type { return pick(g, ir.I32, ir.I64, ir.I64, ir.F64) }

func (g *generator) symbol(name string) ir.Value { return g.SymAddr(g.module.Lookup(name)) }

// generate adds main and its callees to the module, and gives the state in which they must end.
func generate(module *ir.Module, seed uint64) *machine {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), module: module}
	for i := range 4 {
		g.functions = append(g.functions, g.function(fmt.Sprint("f", i)))
	}
	g.begin("main", ir.ScalarSignature(ir.Void))
	m := &machine{}
	for at := scratchSize; at < memorySize; at += 16 {
		g.try(func() statement {
			callee := pick(g, g.functions...)
			result := g.callOf(callee, g.constant)
			g.Store(callee.sig.Result.Type, g.symbol("memory"), int64(at), result.value)
			return func(m *machine) { binary.LittleEndian.PutUint64(m.memory[at:], result.eval(m)) }
		}, func() statement {
			g.Store(ir.U8, g.symbol("memory"), int64(at+8), g.Builder.Int(ir.I32, 1))
			return func(m *machine) { m.memory[at+8] = 1 }
		})(m)
	}
	g.Return(ir.None)
	return m
}

func (g *generator) begin(name string, sig *ir.Signature) (params []ir.Value) {
	g.Builder, params = ir.NewBuilder(sig, g.module.Layout.Ptr)
	symbol := g.module.Symbols[g.module.Declare(name)]
	symbol.Kind, symbol.Func = ir.Code, g.Func
	g.vars, g.callsLeft = nil, 4
	return params
}

func (g *generator) declare(t ir.Type, initial ir.Value) {
	g.vars = append(g.vars, variable{g.NewSlot(t.Size(), t.Size()), t})
	g.Store(t, g.vars[len(g.vars)-1].slot, 0, initial)
}

// function keeps all its variables alive to the end, where they make up the result.
func (g *generator) function(name string) function {
	types := make([]ir.Type, g.IntN(pick(g, 4, 28)))
	for i := range types {
		types[i] = g.anyType()
	}
	sig := ir.ScalarSignature(ir.I64, types...)
	for i, param := range g.begin(name, sig) {
		g.declare(types[i], param)
	}
	if g.IntN(4) > 0 {
		g.Attrs |= ir.NoInline
	}
	if g.IntN(6) == 0 {
		// The frame pointer takes a register, and changes how the frame unwinds.
		space := g.Convert(ir.Alloca, g.Ptr, g.Word(24))
		g.Emit(ir.Inst{Op: ir.Store, Mem: g.Ptr, Flags: ir.Volatile, Args: [3]ir.Value{space, space}})
	}
	var locals []uint64
	for i := range 3 + g.IntN(45) {
		t := []ir.Type{ir.I32, ir.I64, ir.F64}[i%3]
		initial := g.constant(t)
		g.declare(t, initial.value)
		locals = append(locals, initial.eval(nil))
	}
	body, result := g.block(12, 3), g.constant(ir.I64)
	for i := range g.vars {
		result = g.mix(result, g.read(i))
	}
	g.Return(result.value)
	return function{g.module.Lookup(name), sig, func(m *machine, args []uint64) uint64 {
		defer func(outer []uint64) { m.vars = outer }(m.vars)
		m.vars = append(args, locals...)
		body(m)
		return result.eval(m)
	}}
}

func (g *generator) block(length, depth int) statement {
	list := make([]statement, 1+g.IntN(length))
	for i := range list {
		list[i] = g.statement(depth)
	}
	return func(m *machine) {
		for _, s := range list {
			s(m)
		}
	}
}

func (g *generator) statement(depth int) statement {
	inner := func() statement { return g.block(5, depth-1) }
	switch choice := g.IntN(20); {
	case choice < 8 || depth == 0 && choice >= 13:
		return g.assignment()
	case choice < 10:
		return g.rotation()
	case choice < 12:
		return g.store()
	case choice < 13:
		return g.raiseSometimes()
	case choice < 15:
		return g.choose(inner)
	case choice < 18:
		return g.loop(inner)
	}
	return g.try(inner, inner)
}

func (g *generator) assignment() statement {
	i := g.IntN(len(g.vars))
	x := g.expression(g.vars[i].typ, 3)
	g.Store(g.vars[i].typ, g.vars[i].slot, 0, x.value)
	return func(m *machine) { m.vars[i] = x.eval(m) }
}

// rotation exchanges variables, which in a loop makes a cycle of moves.
func (g *generator) rotation() statement {
	t := g.anyType()
	a, b, c := g.variable(t), g.variable(t), g.variable(t)
	x, y, z := g.read(b), g.read(c), g.read(a)
	g.Store(t, g.vars[a].slot, 0, x.value)
	g.Store(t, g.vars[b].slot, 0, y.value)
	g.Store(t, g.vars[c].slot, 0, z.value)
	return func(m *machine) { m.vars[a], m.vars[b], m.vars[c] = m.vars[b], m.vars[c], m.vars[a] }
}

func (g *generator) store() statement {
	mem := pick(g, ir.U8, ir.I16, ir.I32, ir.I64)
	address := g.address()
	x := g.expression(mem.Promoted(), 2)
	g.Store(mem, address.value, 0, x.value)
	return func(m *machine) {
		at := address.eval(m)
		copy(m.memory[at:], binary.LittleEndian.AppendUint64(nil, x.eval(m))[:mem.Size()])
	}
}

func (g *generator) raiseSometimes() statement {
	x, raise, rest := g.expression(ir.I64, 1), g.ColdLabel(), g.Label()
	g.Branch(g.CompareInt(ir.Eq, g.BinaryInt(ir.RemU, x.value, 7), 3), raise, rest)
	g.Start(raise)
	g.Call(ir.ScalarSignature(ir.Void), g.symbol("raise"))
	g.Unreachable()
	g.Start(rest)
	return func(m *machine) {
		if x.eval(m)%7 == 3 {
			panic(raised{})
		}
	}
}

// choose is a branch, or a switch that may be large enough for a jump table.
func (g *generator) choose(body func() statement) statement {
	count := pick(g, 2, 2, 3, 7)
	x, join := g.expression(ir.I32, 1), g.Label()
	index := g.BinaryInt(ir.RemU, x.value, int64(count))
	arms, targets, cases := make([]statement, count), make([]ir.BlockID, count), make([]ir.Case, count)
	for i := range count {
		targets[i], cases[i] = g.Label(), ir.Case{Low: int64(i), High: int64(i), Succ: int32(i)}
	}
	if count == 2 {
		g.Branch(g.CompareInt(ir.Eq, index, 0), targets[0], targets[1])
	} else {
		g.Switch(index, cases[1:], targets)
	}
	for i, target := range targets {
		g.Start(target)
		arms[i] = body()
		g.Jump(join)
	}
	g.Start(join)
	return func(m *machine) { arms[x.eval(m)%uint64(count)](m) }
}

func (g *generator) loop(body func() statement) statement {
	x, counter, head, exit := g.expression(ir.I32, 1), g.NewSlot(4, 4), g.Label(), g.Label()
	g.Store(ir.I32, counter, 0, g.BinaryInt(ir.And, x.value, 3))
	g.Start(head)
	round := body()
	left := g.Load(ir.I32, counter, 0)
	g.Store(ir.I32, counter, 0, g.BinaryInt(ir.Sub, left, 1))
	g.Branch(g.CompareInt(ir.Gt, left, 0), head, exit)
	g.Start(exit)
	return func(m *machine) {
		for range x.eval(m)&3 + 1 {
			round(m)
		}
	}
}

func (g *generator) try(body, handler func() statement) statement {
	outer, pad, join := g.Handler, g.NewPad(), g.Label()
	g.Handler = pad
	g.Start(g.Label())
	protected := body()
	g.Jump(join)
	g.Handler = outer
	g.Start(pad)
	handle := handler()
	g.Start(join)
	return func(m *machine) {
		defer func() {
			if cause := recover(); cause == (raised{}) {
				m.caught++
				handle(m)
			} else if cause != nil {
				panic(cause)
			}
		}()
		protected(m)
	}
}
