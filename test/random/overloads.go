package random

import (
	"cmp"
	"slices"
)

// overloads declares a family of functions called Which, each of which says that it was chosen.
// With an Int64 and a Double among them, fpc finds no number ambiguous but a QWord.
func (g *generator) overloads() *Node {
	n := &Node{}
	g.overloaded = []*pascalType{shortInt, byteType, smallInt, word, longInt, dword, single, cash, shortString, unicode}
	for i, t := range slices.Concat(g.overloaded, []*pascalType{qword, booleanType, pair, tight, note, int64Type, double, ansiString}) {
		if t != int64Type && t != double && t != ansiString && g.chance(2) {
			continue
		}
		if !slices.Contains(g.overloaded, t) {
			g.overloaded = append(g.overloaded, t)
		}
		received := map[kind]string{integer: "LongInt(X) and $FFFF", text: "Length(X)"}[t.kind]
		n.Children = append(n.Children, line("function Which(%sX: %s): LongInt; overload; begin Result := %d + 32 * (%s) end;",
			pick(g, "", "const "), t.name, i, cmp.Or(received, "0")))
	}
	// These must not hide the built-in ones.
	for _, name := range [...]string{"Abs", "Odd", "Round", "Trunc", "Sqrt", "Chr"} {
		if g.chance(3) {
			g.ownIntrinsics = append(g.ownIntrinsics, name)
			n.Children = append(n.Children, line("function %s(const X: TNote): LongInt; overload; begin Result := X.N xor %d end;", name, g.IntN(100)))
		}
	}
	return n
}

func (g *generator) overloadedCall(depth int) string {
	if len(g.ownIntrinsics) > 0 && g.chance(4) {
		return pick(g, g.ownIntrinsics...) + "(" + g.value(note, depth) + ")"
	}
	return "Which(" + g.value(pick(g, g.overloaded...), depth) + ")"
}
