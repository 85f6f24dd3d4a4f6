package random

import (
	"fmt"
	"strings"
)

// place is a variable or a part of one.
type place struct {
	text     string
	typ      *pascalType
	readOnly bool
	// isLoose says that its address must not be passed on: it is misaligned, or its array may be freed.
	isLoose bool
}

func (p place) isPlain() bool { return !strings.ContainsAny(p.text, ".[") }

// through gives a part of a place, or a view of it.
func (p place) through(way part) place {
	text := p.text + way.text
	if at := strings.LastIndex(way.text, "@@"); at >= 0 {
		text = way.text[:at] + p.text + way.text[at+len("@@"):]
	}
	return place{text, way.typ, p.readOnly, p.isLoose || p.typ == tight || p.typ == nest || p.typ == numbers}
}

// withParts lists a place and all that it holds.
func (p place) withParts() []place {
	all := []place{p}
	for _, part := range p.typ.parts {
		all = append(all, p.through(part).withParts()...)
	}
	return all
}

// find picks a place that suits, with its indices filled in.
func (g *generator) find(suits func(place) bool, depth int) (p place, found bool) {
	var choices []place
	for _, p := range g.places {
		if suits(p) {
			choices = append(choices, p)
		}
	}
	if len(choices) == 0 {
		return p, false
	}
	// The newest places are the locals, which the optimiser does most with.
	p = choices[max(g.IntN(len(choices)), g.IntN(len(choices)))]
	for strings.Contains(p.text, "#") {
		index := fmt.Sprint(g.IntN(4))
		if depth > 0 && g.chance(2) {
			index = "(" + g.value(longInt, depth-1) + " and 3)"
		}
		p.text = strings.Replace(p.text, "#", index, 1)
	}
	return p, true
}

func (g *generator) read(t *pascalType, depth int) string {
	p, _ := g.find(func(p place) bool { return p.typ == t }, depth)
	return p.text
}

// value is an expression of a type. It is never a constant, so no compiler folds it with an overflow.
func (g *generator) value(t *pascalType, depth int) string {
	if depth <= 0 || g.chance(5) {
		return g.read(t, depth)
	}
	if r := g.callee(func(r *routine) bool { return r.isPure && r.result == t }); r != nil && g.chance(4) {
		return g.call(r, depth-1)
	}
	switch depth--; t.kind {
	case integer:
		return t.name + "(" + g.integer(t, depth) + ")"
	case boolean:
		return "(" + g.condition(depth) + ")"
	case float:
		return "Tame" + t.name + "(" + g.float(t, min(depth, 2)) + ")"
	case set:
		return g.set(t, depth)
	case text:
		return t.name + "(" + g.text(t, depth) + ")"
	case variant:
		return g.variant(depth)
	case money:
		return g.money(t, min(depth, 2))
	}
	if t == note && g.chance(2) {
		return pick(g, "("+g.value(t, depth)+" + "+g.value(t, depth)+")", "AsNote("+g.value(smallInt, depth)+")")
	}
	if t == cell && g.chance(2) {
		return g.value(t, depth) + ".Plus(" + g.value(longInt, depth) + ")"
	}
	if t == numbers && g.chance(3) {
		return "Cloned(" + g.read(t, depth) + ")"
	}
	return g.made(t, depth)
}

func (g *generator) made(t *pascalType, depth int) string {
	var arguments []string
	for _, from := range t.from {
		arguments = append(arguments, g.value(from, depth))
	}
	return t.maker + "(" + strings.Join(arguments, ", ") + ")"
}

func (g *generator) constant(t *pascalType) string {
	n := g.Uint64() >> pick(g, 0, 0, 20, 32, 40, 53, 56, 60, 62)
	if g.chance(4) {
		n = 1<<g.IntN(t.bits) - uint64(g.IntN(2))
	}
	if g.chance(4) {
		n = -n
	}
	if unused := 64 - t.bits; t.signed {
		return fmt.Sprintf("%s(%d)", t.name, max(int64(n)<<unused>>unused, -1<<63+1))
	}
	return fmt.Sprintf("%s(%d)", t.name, n<<(64-t.bits)>>(64-t.bits))
}

func (g *generator) operand(t *pascalType, depth int) string {
	if g.chance(3) {
		return g.constant(t)
	}
	return g.value(t, depth)
}

// integer gives something whose lowest t.bits are defined.
func (g *generator) integer(t *pascalType, depth int) string {
	x, other := func() string { return g.value(t, depth) }, pick(g, integers...)
	count := func() string {
		if g.chance(2) {
			return fmt.Sprint(g.IntN(max(t.bits, 32)))
		}
		return fmt.Sprintf("(%s and %d)", g.value(longInt, depth), max(t.bits, 32)-1)
	}
	switch choice := g.IntN(27); {
	case choice >= 25:
		return g.overloadedCall(depth)
	case choice == 24:
		return pick(g, "Trunc("+g.value(pick(g, cash, comp), depth)+")", "Round("+g.value(cash, depth)+")", g.value(owner, depth)+".Worth")
	case choice < 9:
		if other.bits == 64 || t.bits == 64 && other.signed != t.signed {
			other = t
		}
		return x() + pick(g, " + ", " - ", " * ", " and ", " or ", " xor ", " + ") + g.operand(other, depth)
	case choice < 11:
		return g.value(other, depth)
	case choice < 12:
		return "not " + x()
	case choice < 13:
		return x() + " shl " + count()
	case choice < 15 && t.signed:
		return fmt.Sprintf("Sar%s(%s, %s)", map[bool]string{true: "Int64", false: "LongInt"}[t.bits == 64], x(), count())
	case choice < 15:
		return x() + " shr " + count()
	case choice < 17:
		divisor := pick[uint64](g, 2, 3, 7, 10, 16, 100, 127, 641, 65521, 1000000007) % (1 << (t.bits - 1))
		return fmt.Sprintf("%s %s %s(%s%d)", x(), pick(g, "div", "mod"), t.name, map[bool]string{true: "-"}[t.signed && divisor > 1 && g.chance(4)], max(divisor, 1))
	case choice < 18:
		return fmt.Sprintf("%s %s %s(%s and 63 + 1)", x(), pick(g, "div", "mod"), t.name, x())
	case choice < 19:
		return "Ord(" + g.value(booleanType, depth) + ")"
	case choice < 20:
		return pick(g, "Trunc", "Round") + "(AsDouble(" + g.value(double, depth) + " * 64))"
	case choice < 21:
		return pick(g, "Length("+g.value(ansiString, depth)+")", "Pos("+g.literal()+", "+g.value(ansiString, depth)+")")
	case choice < 22:
		return pick(g, "RolDWord("+g.value(dword, depth)+", 5)", "SwapEndian("+g.value(qword, depth)+")", "PopCnt("+g.value(dword, depth)+")")
	case choice < 23:
		return g.value(cell, depth) + ".Value"
	}
	return "Fold(" + pick(g, g.value(numbers, depth), "["+g.value(longInt, depth)+", "+g.value(word, depth)+"]") + ")"
}

func (g *generator) condition(depth int) string {
	relation := pick(g, " = ", " <> ", " < ", " <= ", " > ", " >= ")
	both := func(t *pascalType, operator string) string { return g.value(t, depth) + operator + g.value(t, depth) }
	switch t, other := pick(g, integers...), pick(g, integers...); g.IntN(12) {
	case 0, 1:
		return both(booleanType, pick(g, " and ", " or ", " xor ", " and not "))
	case 2:
		return both(pick(g, single, double, cash, comp), relation)
	case 3:
		return both(pick(g, ansiString, shortString, unicode), relation)
	case 4:
		return both(pick(g, smallSet, largeSet), pick(g, " = ", " <= ", " <> "))
	case 5:
		member, members := g.value(byteType, depth), pick(g, g.value(largeSet, depth), g.value(smallSet, depth), "[1, 5..9, 100..200]")
		// fpc 3.2.2 may look past the end of a small set, if that or the member comes from a packed record.
		if strings.Contains(members, "Members") || strings.Contains(member, ".Tag") && !strings.HasPrefix(members, "[") {
			member += " and 31"
		}
		return member + " in " + members
	case 7:
		return both(note, " = ")
	case 6:
		return "Odd(" + g.value(t, depth) + ")"
	default:
		if t == qword || other == qword {
			other = t
		}
		return g.value(t, depth) + relation + g.operand(other, depth)
	}
}

func (g *generator) float(t *pascalType, depth int) string {
	x := func() string { return g.value(t, depth) }
	switch g.IntN(8) {
	case 0:
		return "As" + t.name + "(" + g.value(pick(g, smallInt, byteType), depth) + ") / 64"
	case 1:
		return g.value(pick(g, single, double), depth)
	case 2:
		return x() + " / As" + t.name + "(Abs(" + x() + ") + 1)"
	case 3:
		return "Sqrt(Abs(" + x() + "))"
	case 4:
		return x() + pick(g, " * 0.75", " - 12.5", " * -3")
	}
	return "As" + t.name + "(" + x() + pick(g, " + ", " - ", " * ") + x() + ")" + pick(g, " + ", " * ") + x()
}

// money has one operation in each expression, since fpc keeps 80 bits between two.
func (g *generator) money(t *pascalType, depth int) string {
	x := func() string { return g.value(t, depth) }
	small := func() string { return "SmallCash(" + x() + ")" }
	tame, maker := "TameCash(", "MakeCash("
	if t == comp {
		tame, maker = "TameComp(", "MakeComp("
	}
	switch choice := g.IntN(10); {
	case choice < 2:
		return maker + g.value(int64Type, depth) + ")"
	case choice < 3:
		return tame + pick(g, "-"+x(), "System.Abs("+x()+")", g.value(longInt, depth)) + ")"
	case choice < 6 || t == comp:
		return tame + x() + pick(g, " + ", " - ") + x() + ")"
	case choice < 7:
		return tame + small() + " * " + pick(g, small(), g.value(smallInt, depth), "3") + ")"
	case choice < 8:
		return tame + small() + " / " + pick(g, "MakeCash(Units("+small()+") or 1)", "7", "("+g.value(byteType, depth)+" + 1)") + ")"
	case choice < 9:
		return tame + g.value(double, depth) + ")"
	}
	return tame + x() + pick(g, " + 12.34", " - 0.0001", " + 5") + ")"
}

func (g *generator) set(t *pascalType, depth int) string {
	member := func() string { return fmt.Sprintf("%s and %d", g.value(byteType, depth), t.bits-1) }
	other := g.value(t, depth)
	if g.chance(2) {
		other = pick(g, "["+member()+", 3]", "["+member()+".."+member()+"]", "[0, 7..12, 31]")
	}
	return "(" + g.value(t, depth) + pick(g, " + ", " + ", " - ", " * ", " >< ") + other + ")"
}

func (g *generator) literal() string { return pick(g, "'a'", "'ab'", "'1'", "'pascal'", "' - '") }

func (g *generator) text(t *pascalType, depth int) string {
	switch g.IntN(6) {
	case 0:
		return "Digits(" + g.value(pick(g, int64Type, shortInt), depth) + ")"
	case 1:
		return g.value(pick(g, ansiString, shortString, unicode), depth)
	case 2:
		return fmt.Sprintf("Copy(%s, 1 + %s and 3, %s and 15)", g.value(t, depth), g.value(byteType, depth), g.value(byteType, depth))
	case 3:
		return "Copy(" + g.value(t, depth) + " + Chr(97 + " + g.value(byteType, depth) + " and 15), 1, 30)"
	}
	return "Copy(" + g.value(t, depth) + " + " + g.literal() + " + " + g.value(t, depth) + ", 2, 30)"
}

func (g *generator) variant(depth int) string {
	number := func() string { return "Variant(" + g.value(pick(g, smallInt, byteType, word, shortInt), depth) + ")" }
	switch g.IntN(4) {
	case 0:
		return "Variant(" + g.value(pick(g, ansiString, int64Type, booleanType), depth) + ")"
	case 1:
		return "Variant(Copy(VarToStr(Variant(VarToStr(" + g.value(variantType, depth) + ")) + " + g.literal() + "), 2, 30))"
	}
	return "(" + number() + pick(g, " + ", " - ", " * ") + number() + ")"
}
