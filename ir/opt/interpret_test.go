package opt

import (
	"fmt"
	"slices"

	"pxx/ir"
)

// machine interprets the IR. Symbol n lies at n*symbolSpace, and the stack above them.
type machine struct {
	module *ir.Module
	memory []byte
	stack  int64
	steps  int
	trace  []int64 // the arguments of external calls
	// vague is set by a fault that the optimiser need not keep, and by running too long.
	vague bool
}

const (
	symbolSpace = 256
	stackStart  = 16 * symbolSpace
)

// behaviour runs a function and describes all that its caller can see.
func behaviour(m *ir.Module, name string, steps int, args ...int64) (text string, vague bool) {
	vm := &machine{module: m, memory: make([]byte, 1<<16), stack: stackStart, steps: steps}
	for id, s := range m.Symbols {
		copy(vm.memory[id*symbolSpace:], s.Bytes)
	}
	result, ok := vm.call(int64(m.Lookup(name))*symbolSpace, args)
	var data []byte
	for id, s := range m.Symbols {
		data = append(data, vm.memory[id*symbolSpace:][:s.Size]...)
	}
	return fmt.Sprintf("result %d %v\ntrace %v\ndata %x", result, ok, vm.trace, data), vm.vague
}

// call is false if the function raises. An external one raises for a multiple of 8.
func (vm *machine) call(address int64, args []int64) (int64, bool) {
	f := vm.module.Symbols[address/symbolSpace].Func
	if f == nil {
		vm.trace = append(vm.trace, args...)
		return 0, args[0]%8 != 0
	}
	defer func(stack int64) { vm.stack = stack }(vm.stack)
	values := make([]int64, len(f.Insts))
	for v, in := range f.Insts {
		switch in.Op {
		case ir.Const:
			values[v] = in.Aux
		case ir.SymAddr:
			values[v] = in.Aux * symbolSpace
		case ir.SlotAddr:
			values[v] = vm.allocate(f.Slots[in.Aux].Size)
		}
	}
	for i, c := range f.Sig.Params {
		if i += f.Sig.Hidden(); c.Aggregate != nil {
			own := vm.allocate(c.Aggregate.Size)
			copy(vm.bytes(own, c.Aggregate.Size), vm.bytes(args[i], c.Aggregate.Size))
			args[i] = own
		}
	}
	return vm.run(f, values, args)
}

// allocate gives memory that is full of rubbish.
func (vm *machine) allocate(size int64) int64 {
	vm.stack += size
	for i := vm.stack - size; i < vm.stack; i++ {
		vm.memory[i] = 0xA5
	}
	return vm.stack - size
}

func (vm *machine) run(f *ir.Func, values, args []int64) (int64, bool) {
blocks:
	for from, b := ir.Entry, ir.Entry; ; {
		if vm.steps--; vm.steps < 0 {
			vm.vague = true
			return 0, false
		}
		block, phis := &f.Blocks[b], f.Phis(b)
		var merged []int64
		for _, phi := range phis {
			merged = append(merged, values[f.Operands(phi)[f.PredIndex(b, from)]])
		}
		for i, phi := range phis {
			values[phi] = merged[i]
		}
		for _, v := range block.Insts[len(phis) : len(block.Insts)-1] {
			var ok bool
			if values[v], ok = vm.execute(f, v, values, args); !ok {
				vm.vague = vm.vague || !f.HasEffect(v) || f.At(v).Op == ir.CopyMem && f.At(v).Flags == 0
				if b = block.Handler; b == ir.Entry {
					return 0, false
				}
				continue blocks
			}
		}
		end := f.At(f.Terminator(b))
		x, succ := values[end.Args[0]], int32(0)
		switch end.Op {
		case ir.Return:
			return x, true
		case ir.Unreachable:
			panic("reached the unreachable")
		case ir.Branch:
			if x == 0 {
				succ = 1
			}
		case ir.Switch:
			cases := f.Switches[end.Aux]
			if i := slices.IndexFunc(cases, func(c ir.Case) bool { return c.Low <= x && x <= c.High }); i >= 0 {
				succ = cases[i].Succ
			}
		}
		from, b = b, block.Succs[succ]
	}
}

// bytes gives nil for an address that faults.
func (vm *machine) bytes(address, size int64) []byte {
	if address < symbolSpace || address > int64(len(vm.memory))-size {
		return nil
	}
	return vm.memory[address : address+size]
}

func (vm *machine) execute(f *ir.Func, v ir.Value, values, args []int64) (int64, bool) {
	in := f.At(v)
	var x []int64
	for _, operand := range f.Operands(v) {
		x = append(x, values[operand])
	}
	switch in.Op {
	case ir.Param:
		return args[in.Aux], true
	case ir.Call:
		return vm.call(x[0], x[1:])
	case ir.Select:
		if x[0] != 0 {
			return x[1], true
		}
		return x[2], true
	case ir.Load:
		bytes, n := vm.bytes(x[0]+in.Aux, in.Mem.Size()), int64(0)
		for i, b := range bytes {
			n |= int64(b) << (8 * i)
		}
		return in.Mem.Wrap(n), bytes != nil
	case ir.Store:
		bytes := vm.bytes(x[0]+in.Aux, in.Mem.Size())
		for i := range bytes {
			bytes[i] = byte(x[1] >> (8 * i))
		}
		return 0, bytes != nil
	case ir.CopyMem:
		return 0, copy(vm.bytes(x[0], in.Aux), vm.bytes(x[1], in.Aux)) > 0
	case ir.ClearMem:
		return 0, copy(vm.bytes(x[0], in.Aux), make([]byte, in.Aux)) > 0
	case ir.StartLife, ir.EndLife:
		return 0, copy(vm.bytes(x[0], in.Aux), slices.Repeat([]byte{0xDB}, int(in.Aux))) > 0
	case ir.BitCast:
		return x[0], true
	}
	return ir.Evaluate(in, f.TypeOf(in.Args[0]), x[0], x[len(x)-1])
}
