package check

import (
	"strings"

	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
	"pxx/ir"
)

// The __atomic and __sync functions are operations on an _Atomic object. All are sequentially consistent.

func isAtomicBuiltin(name string) bool {
	return strings.HasPrefix(name, "__atomic_") || strings.HasPrefix(name, "__sync_")
}

func atomicVerb(name string) string {
	return strings.TrimPrefix(strings.TrimPrefix(name, "__atomic_"), "__sync_")
}

// fetchOperation reads such verbs as fetch_add and xor_and_fetch. It gives Not for nand, and EOF for others.
func fetchOperation(verb string) (op token.Kind, givesOld bool) {
	operators := [...]token.Kind{token.Plus, token.Minus, token.And, token.Or, token.Xor, token.Not}
	for i, word := range [...]string{"add", "sub", "and", "or", "xor", "nand"} {
		switch verb {
		case "fetch_" + word, "fetch_and_" + word:
			return operators[i], true
		case word + "_fetch", word + "_and_fetch":
			return operators[i], false
		}
	}
	return token.EOF, false
}

func atomicArity(name string) int {
	switch verb := atomicVerb(name); verb {
	case "synchronize", "thread_fence", "signal_fence":
		return 0
	case "load_n", "lock_release", "test_and_set", "clear", "always_lock_free", "is_lock_free":
		return 1
	case "store_n", "exchange_n", "lock_test_and_set", "load", "store":
		return 2
	case "compare_exchange_n", "bool_compare_and_swap", "val_compare_and_swap", "exchange", "compare_exchange":
		return 3
	default:
		if op, _ := fetchOperation(verb); op != token.EOF {
			return 2
		}
	}
	return -1
}

func (c *Checker) atomicBuiltin(name string, args []*sem.Expr, pos source.Pos) *sem.Expr {
	if atomicArity(name) == 0 {
		return c.intrinsic(ir.Fence, c.Basic[sem.Void], pos, nil)
	}
	pointer := c.Value(args[0])
	switch verb := atomicVerb(name); verb {
	case "always_lock_free", "is_lock_free":
		size := c.Constant(pointer)
		return c.convert(c.Truth(size > 0 && size&(size-1) == 0 && size <= c.Facts.LockFreeSize, pos), c.Basic[sem.Bool])
	case "test_and_set", "clear":
		flag := []*sem.Expr{c.Cast(c.PointerTo(c.Basic[sem.UChar]), pointer, pos), c.Truth(verb != "clear", pos)}
		if verb == "clear" {
			return c.atomicBuiltin("__atomic_store_n", flag, pos)
		}
		return c.convert(c.atomicBuiltin("__atomic_exchange_n", flag, pos), c.Basic[sem.Bool])
	case "load", "store", "exchange", "compare_exchange":
		return c.genericAtomic(verb, args[:atomicArity(name)], pos)
	}
	if pointer.Type.Kind != sem.Pointer || !pointer.Type.Elem.IsScalar() || pointer.Type.Elem.IsFloat() {
		return c.Unsupported(pos, "an atomic operation through "+pointer.Type.String())
	}
	t := pointer.Type.Elem.Plain
	object := c.node(sem.Deref, t.Qualified(sem.Atomic), pos, pointer, nil)
	verb := atomicVerb(name)
	switch verb {
	case "load_n":
		return c.rvalue(object)
	case "store_n":
		return c.convert(c.Assign(object, args[1], pos), c.Basic[sem.Void])
	case "lock_release":
		return c.convert(c.Assign(object, c.Truth(false, pos), pos), c.Basic[sem.Void])
	case "compare_exchange_n", "bool_compare_and_swap", "val_compare_and_swap":
		return c.compareAndSwap(verb, pointer, args[1], args[2], pos)
	}
	op, givesOld := fetchOperation(verb)
	operand := c.once(c.Cast(t, args[1], pos))
	e := c.update(object, operand, pos, func(old *sem.Expr) *sem.Expr {
		if op == token.EOF {
			return operand
		}
		wide := c.Promoted(t)
		x, y := c.convert(old, wide), c.convert(operand, wide)
		if op == token.Not {
			return c.convert(c.operate(ir.Not, wide, pos, c.operate(ir.And, wide, pos, x, y), nil), t)
		}
		return c.convert(c.operate(op.IntOp(true), wide, pos, x, y), t)
	})
	if (givesOld || op == token.EOF) && !isBad(e) {
		e.Op = sem.PostModify
	}
	return e
}

// genericAtomic takes every value by its address, and treats it as an integer of its size.
func (c *Checker) genericAtomic(verb string, args []*sem.Expr, pos source.Pos) *sem.Expr {
	pointers := make([]*sem.Expr, len(args))
	for i, arg := range args {
		t := c.Value(arg).Type
		if t.Kind != sem.Pointer || !t.Elem.IsComplete() || t.Elem.Size() != c.Integer(t.Elem.Size(), false).Size() {
			return c.Unsupported(pos, "an atomic operation through "+t.String())
		}
		bits := c.Integer(t.Elem.Size(), false)
		if i > 0 {
			bits = bits.Aligned(t.Elem.Align())
		}
		pointers[i] = c.Cast(c.PointerTo(bits), arg, pos)
		if bits.Size() != pointers[0].Type.Elem.Size() {
			return c.fail(arg.Pos, "the operands of __atomic_%s differ in size", verb)
		}
	}
	name, last := "__atomic_"+verb+"_n", len(args)-1
	if verb == "store" || verb == "compare_exchange" {
		return c.atomicBuiltin(name, append(pointers[:last], c.Deref(pointers[last], pos)), pos)
	}
	if verb == "exchange" {
		pointers[1] = c.Deref(pointers[1], pos)
	}
	return c.convert(c.Assign(c.Deref(pointers[last], pos), c.atomicBuiltin(name, pointers[:last], pos), pos), c.Basic[sem.Void])
}

func (c *Checker) compareAndSwap(verb string, pointer, expected, desired *sem.Expr, pos source.Pos) *sem.Expr {
	t, boolean := pointer.Type.Elem.Plain, c.Basic[sem.Bool]
	var home *sem.Expr
	if verb == "compare_exchange_n" {
		home = c.Deref(c.once(expected), pos)
		expected = home
	}
	expected = c.once(c.assignable(expected, t))
	found := c.intrinsic(ir.CompareSwap, t, pos, pointer)
	found.Y, found.Z = expected, c.assignable(desired, t)
	if verb == "val_compare_and_swap" {
		return found
	}
	found = c.once(found)
	swapped := c.Binary(token.Equal, found, expected, pos)
	if home != nil {
		swapped = c.Binary(token.OrOr, swapped, c.Comma(c.Assign(home, found, pos), c.Truth(false, pos)), pos)
	}
	return c.convert(swapped, boolean)
}
