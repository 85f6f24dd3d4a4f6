package check

import (
	"math"
	"slices"
	"strings"

	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
	"pxx/ir"
)

// builtinArity gives the least number of arguments of a built-in function, or -1.
func builtinArity(name string) int {
	if isAtomicBuiltin(name) {
		return atomicArity(name)
	}
	name, isBuiltin := strings.CutPrefix(name, "__builtin_")
	if !isBuiltin {
		return -1
	}
	if base, _ := integerSuffix(name); base != "" {
		return 1
	}
	if _, _, ok := overflowOperation(name); ok {
		return 3
	}
	switch name {
	case "unreachable", "trap", "inf", "inff", "infl", "huge_val", "huge_valf", "huge_vall":
		return 0
	case "va_start", "va_end", "constant_p", "prefetch", "frame_address", "return_address", "extract_return_addr",
		"bswap16", "bswap32", "bswap64", "nan", "nanf", "nanl", "isnan", "isinf", "isinf_sign", "isfinite", "isnormal",
		"signbit", "signbitf", "signbitl":
		return 1
	case "va_copy", "expect", "expect_with_probability", "assume_aligned", "object_size", "dynamic_object_size",
		"isgreater", "isgreaterequal", "isless", "islessequal", "islessgreater", "isunordered":
		return 2
	case "choose_expr":
		return 3
	case "fpclassify":
		return 6
	}
	if prototypeOf(name) != "" {
		return 0 // the prototype has the rest
	}
	return -1
}

// IsBuiltin reports whether a call of name is for Builtin to check.
func IsBuiltin(name string) bool { return strings.HasPrefix(name, "__") && builtinArity(name) >= 0 }

// HasBuiltin answers __has_builtin.
func HasBuiltin(name string) bool {
	return IsBuiltin(name) || hasWord("__builtin_va_arg __builtin_offsetof __builtin_types_compatible_p", name)
}

// Builtin checks a call of a built-in function. Most are spelled out here as ordinary expressions.
func (c *Checker) Builtin(name string, args []*sem.Expr, pos source.Pos) *sem.Expr {
	if !c.hasArguments(name, len(args), builtinArity(name), true, pos) || slices.ContainsFunc(args, isBad) {
		return c.bad(pos)
	}
	if isAtomicBuiltin(name) {
		return c.atomicBuiltin(name, args, pos)
	}
	void := c.Basic[sem.Void]
	name = strings.TrimPrefix(name, "__builtin_")
	switch name {
	case "va_start":
		return c.vaStart(args[0], pos)
	case "va_end":
		return c.convert(c.vaList(args[0]), void)
	case "va_copy":
		return c.convert(c.block(sem.Copy, c.vaList(args[0]), c.vaList(args[1]), c.VaList.Size()), void)
	case "unreachable":
		return c.node(sem.Unreachable, void, pos, nil, nil)
	case "trap":
		return c.libraryBuiltin("abort", nil, pos)
	case "constant_p":
		return c.Truth(args[0].Op == sem.Const || args[0].IsString(), pos)
	case "choose_expr":
		if c.Constant(args[0]) != 0 {
			return args[1]
		}
		return args[2]
	case "expect", "expect_with_probability":
		return c.expectation(c.assignable(args[0], c.Basic[sem.Long]), args[1])
	case "assume_aligned", "extract_return_addr":
		return c.Cast(c.VoidPointer, args[0], pos)
	case "prefetch":
		return c.Cast(void, args[0], pos)
	case "object_size", "dynamic_object_size":
		return c.integer(c.SizeT, c.Constant(args[1])>>1-1, pos) // "not known": the greatest size, or the least
	case "frame_address", "return_address":
		return c.frameBuiltin(name, args[0], pos)
	case "bswap16":
		x := c.convert(c.assignable(args[0], c.Basic[sem.UShort]), c.Basic[sem.UInt])
		swapped := c.operate(ir.ByteSwap, x.Type.Plain, pos, x, nil)
		return c.convert(c.with(token.ShiftRight, swapped, 16), c.Basic[sem.UShort])
	case "bswap32":
		return c.operate(ir.ByteSwap, c.Basic[sem.UInt], pos, c.assignable(args[0], c.Basic[sem.UInt]), nil)
	case "bswap64":
		return c.operate(ir.ByteSwap, c.Integer(8, false), pos, c.assignable(args[0], c.Integer(8, false)), nil)
	}
	if base, kind := integerSuffix(name); base != "" {
		return c.bitBuiltin(base, c.once(c.assignable(args[0], c.Basic[kind])), pos)
	}
	if code, kind, ok := overflowOperation(name); ok {
		return c.overflowBuiltin(code, kind, args, pos)
	}
	if prototypeOf(name) != "" {
		return c.libraryBuiltin(name, args, pos)
	}
	return c.floatBuiltin(name, args, pos)
}

// intrinsic is an instruction that is never folded.
func (c *Checker) intrinsic(code ir.Op, t *sem.Type, pos source.Pos, x *sem.Expr) *sem.Expr {
	e := c.node(sem.Operate, t, pos, x, nil)
	e.Code = code
	return e
}

// with is x op n.
func (c *Checker) with(op token.Kind, x *sem.Expr, n int64) *sem.Expr {
	if x.Type.IsInteger() {
		return c.Binary(op, x, c.integer(c.Promoted(x.Type), n, x.Pos), x.Pos)
	}
	return c.Binary(op, x, c.integer(c.Int, n, x.Pos), x.Pos)
}

func (c *Checker) expectation(x, likely *sem.Expr) *sem.Expr {
	switch {
	case likely.Op != sem.Const:
		return c.Comma(likely, x)
	case x.Op == sem.Const:
		return x
	}
	e := c.node(sem.Expect, x.Type.Plain, x.Pos, x, nil)
	e.Int = likely.Int
	return e
}

func (c *Checker) frameBuiltin(name string, level *sem.Expr, pos source.Pos) *sem.Expr {
	switch {
	case c.Constant(level) != 0:
		return c.Unsupported(pos, "looking at the frame of a caller")
	case name == "frame_address":
		return c.intrinsic(ir.FrameAddress, c.VoidPointer, pos, nil)
	}
	return c.intrinsic(ir.ReturnAddress, c.VoidPointer, pos, nil)
}

// integerSuffix splits the name of a function that counts bits into its base and the type of its argument.
func integerSuffix(name string) (base string, kind sem.Kind) {
	base = strings.TrimRight(name, "l")
	switch base {
	case "clz", "ctz", "ffs", "clrsb", "popcount", "parity":
		if longs := len(name) - len(base); longs <= 2 {
			return base, sem.UInt + 2*sem.Kind(longs)
		}
	}
	return "", sem.Bad
}

func (c *Checker) bitBuiltin(name string, x *sem.Expr, pos source.Pos) *sem.Expr {
	count := func(code ir.Op, x *sem.Expr) *sem.Expr { return c.convert(c.operate(code, x.Type, pos, x, nil), c.Int) }
	switch name {
	case "clz":
		return count(ir.LeadingZeros, x)
	case "ctz":
		return count(ir.TrailingZeros, x)
	case "ffs":
		return c.Conditional(x, c.with(token.Plus, count(ir.TrailingZeros, x), 1), c.Truth(false, pos), pos)
	case "clrsb":
		changes := c.Binary(token.Xor, x, c.with(token.ShiftLeft, x, 1), pos)
		return count(ir.LeadingZeros, c.with(token.Or, changes, 1))
	}
	// Sums of neighbouring bits, then of pairs, then of nibbles; the product adds up the bytes.
	for i, mask := range [...]int64{0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F} {
		upper := c.with(token.And, c.with(token.ShiftRight, x, 1<<i), mask)
		x = c.once(c.Binary(token.Plus, c.with(token.And, x, mask), upper, pos))
	}
	ones := c.convert(c.with(token.ShiftRight, c.with(token.Star, x, 0x0101010101010101), 8*x.Type.Size()-8), c.Int)
	if name == "parity" {
		return c.with(token.And, ones, 1)
	}
	return ones
}

// overflowOperation reads such names as add_overflow, whose kind is Void, and umulll_overflow.
func overflowOperation(name string) (code ir.Op, kind sem.Kind, ok bool) {
	stem, isOverflow := strings.CutSuffix(name, "_overflow")
	if !isOverflow {
		return ir.Invalid, sem.Bad, false
	}
	for _, code = range [...]ir.Op{ir.Add, ir.Sub, ir.Mul} {
		sign, longs, found := strings.Cut(stem, code.String())
		if found && stem == code.String() {
			return code, sem.Void, true
		} else if found && (sign == "s" || sign == "u") && strings.HasPrefix("ll", longs) {
			return code, sem.Int + sem.Kind(2*len(longs)+strings.Index("su", sign)), true
		}
	}
	return ir.Invalid, sem.Bad, false
}

func (c *Checker) overflowBuiltin(code ir.Op, kind sem.Kind, args []*sem.Expr, pos source.Pos) *sem.Expr {
	x, y, result := c.Value(args[0]), c.Value(args[1]), c.Value(args[2])
	if t := c.Basic[kind]; kind != sem.Void {
		x, y, result = c.assignable(x, t), c.assignable(y, t), c.assignable(result, c.PointerTo(t))
	}
	if isBad(x) || isBad(y) || isBad(result) {
		return c.bad(pos)
	} else if result.Type.Kind == sem.Pointer && result.Type.Elem.Kind == sem.Exotic {
		return c.Value(c.Deref(result, pos))
	} else if !x.Type.IsInteger() || !y.Type.IsInteger() ||
		result.Type.Kind != sem.Pointer || !result.Type.Elem.IsInteger() {
		return c.fail(pos, "expected two integers and a pointer to an integer")
	}
	e := c.node(sem.Overflow, c.Basic[sem.Bool], pos, x, y)
	e.Code, e.Z = code, result
	return e
}

func (c *Checker) floatBuiltin(name string, args []*sem.Expr, pos source.Pos) *sem.Expr {
	for _, base := range [...]string{"inf", "huge_val", "nan"} {
		if suffix, found := strings.CutPrefix(name, base); found {
			kind, value := sem.Double, math.Inf(1)
			if suffix == "f" {
				kind = sem.Float
			} else if suffix == "l" {
				kind = sem.LongDouble
			}
			if base == "nan" {
				value = math.Float64frombits(quietNaN)
			}
			return c.float(c.Basic[kind], value, pos)
		}
	}
	if builtinArity("__builtin_"+name) == 2 {
		return c.quietComparison(name, c.once(args[0]), c.once(args[1]), pos)
	}
	x := c.once(args[len(args)-1])
	if isBad(x) {
		return x
	} else if !x.Type.IsFloat() {
		return c.fail(x.Pos, "expected a floating-point argument, found %s", x.Type.String())
	}
	return c.classify(name, x, args, pos)
}

func (c *Checker) classify(name string, x *sem.Expr, results []*sem.Expr, pos source.Pos) *sem.Expr {
	magnitude := func(op token.Kind, bound float64) *sem.Expr {
		return c.Binary(op, c.operate(ir.FAbs, x.Type, pos, x, nil), c.float(x.Type, bound, pos), pos)
	}
	leastNormal := 0x1p-1022
	if x.Type.Kind == sem.Float {
		leastNormal = 0x1p-126
	}
	isNaN, isInfinite := c.Binary(token.NotEqual, x, x, pos), magnitude(token.Equal, math.Inf(1))
	isFinite, isLarge := magnitude(token.Less, math.Inf(1)), magnitude(token.GreaterEqual, leastNormal)
	switch name {
	case "isnan":
		return isNaN
	case "isinf":
		return isInfinite
	case "isinf_sign":
		sign := c.Binary(token.Minus, c.with(token.Greater, x, 0), c.with(token.Less, x, 0), pos)
		return c.Binary(token.Star, isInfinite, sign, pos)
	case "isfinite":
		return isFinite
	case "isnormal":
		return c.Binary(token.And, isFinite, isLarge, pos)
	case "fpclassify":
		small := c.Conditional(isLarge, results[2], c.Conditional(x, results[3], results[4], pos), pos)
		return c.Conditional(isNaN, results[0], c.Conditional(isInfinite, results[1], small, pos), pos)
	}
	if x.Op == sem.Const {
		return c.Truth(x.Int < 0, pos)
	}
	return c.with(token.Less, c.intrinsic(ir.BitCast, c.Integer(x.Type.Mem().Size(), true), pos, x), 0)
}

func (c *Checker) quietComparison(name string, x, y *sem.Expr, pos source.Pos) *sem.Expr {
	switch name {
	case "isgreater":
		return c.Binary(token.Greater, x, y, pos)
	case "isgreaterequal":
		return c.Binary(token.GreaterEqual, x, y, pos)
	case "isless":
		return c.Binary(token.Less, x, y, pos)
	case "islessequal":
		return c.Binary(token.LessEqual, x, y, pos)
	case "islessgreater":
		return c.Binary(token.Or, c.Binary(token.Less, x, y, pos), c.Binary(token.Greater, x, y, pos), pos)
	}
	return c.Binary(token.Or, c.Binary(token.NotEqual, x, x, pos), c.Binary(token.NotEqual, y, y, pos), pos)
}
