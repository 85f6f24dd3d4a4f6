package random

import (
	"fmt"
	"slices"
	"strings"
)

func line(format string, args ...any) *Node { return &Node{Head: fmt.Sprintf(format, args...)} }

func (g *generator) block(head, tail string, depth int) *Node {
	n := &Node{Head: head, Tail: tail}
	for range 1 + g.IntN(4) {
		statement := g.statement(depth - 1)
		statement.Optional = true
		n.Children = append(n.Children, statement)
	}
	return n
}

func sequence(nodes ...*Node) *Node { return &Node{Children: nodes} }

func (g *generator) target(suits func(*pascalType) bool) (place, bool) {
	return g.find(func(p place) bool { return !p.readOnly && p.typ != box && suits(p.typ) }, 1)
}

func (g *generator) statement(depth int) *Node {
	g.cost += g.rounds
	choice := g.IntN(26)
	if depth <= 0 {
		choice %= 15
	}
	switch {
	case choice < 7:
		return g.assignment()
	case choice < 10:
		return g.update()
	case choice < 14:
		return g.effect()
	case choice < 15:
		return g.jump()
	case choice < 18:
		return sequence(g.block("if "+g.condition(2)+" then begin", "end", depth), g.block("else begin", "end;", depth))
	case choice < 19:
		return g.cases(depth)
	case choice == 24 && !g.inWith:
		return g.with(depth)
	case choice == 25:
		return g.forIn()
	case choice < 22 && len(g.counters) > 0:
		return g.loop(depth)
	}
	return g.try(depth)
}

func (g *generator) assignment() *Node {
	p, _ := g.target(func(*pascalType) bool { return true })
	return line("%s := %s;", p.text, g.value(p.typ, 3))
}

// update changes a variable in place.
func (g *generator) update() *Node {
	p, found := g.target(func(t *pascalType) bool { return t.kind == integer || t.kind == set || t.kind == text || t == numbers })
	small := g.value(byteType, 1)
	switch {
	case !found:
		return g.assignment()
	case p.typ.kind == integer:
		return line("%s(%s, %s);", pick(g, "Inc", "Dec"), p.text, g.operand(p.typ, 2))
	case p.typ.kind == set:
		return line("%s(%s, %s and %d);", pick(g, "Include", "Exclude"), p.text, small, p.typ.bits-1)
	case p.typ == numbers:
		return line("SetLength(%s, 4 + %s and 7);", p.text, small)
	}
	return line(pick(g,
		"if Length(%[1]s) < 40 then %[1]s := %[1]s + Chr(65 + %[2]s and 15);", "Delete(%[1]s, 1 + %[2]s and 3, 2);",
		"if Length(%[1]s) < 9 then Insert('xy', %[1]s, 1 + %[2]s and 3);", "if Length(%[1]s) > 1 then %[1]s[2] := Chr(48 + %[2]s and 7);",
	), p.text, small)
}

// effect is what a pure routine may not do.
func (g *generator) effect() *Node {
	if g.current.isPure {
		return g.assignment()
	}
	if r := g.callee(func(r *routine) bool { return !r.isPure }); r != nil && g.chance(2) {
		// The target is a plain variable, so it does not matter whether it is found before the call or after.
		if p, found := g.find(func(p place) bool { return p.typ == r.result && !p.readOnly && p.isPlain() }, 0); found {
			return line("%s := %s;", p.text, g.call(r, 2))
		}
		return line("%s;", g.call(r, 2))
	}
	if g.chance(5) {
		return line("Boxes[%d].Stir(%s);", g.IntN(3), g.value(longInt, 2))
	}
	p, _ := g.find(func(p place) bool { return p.typ != box }, 0)
	return mix(p)
}

func mix(p place) *Node { return line("%s;", strings.ReplaceAll(p.typ.mix, "#", p.text)) }

func (g *generator) jump() *Node {
	var ways []string
	if g.inLoop {
		ways = append(ways, "Break", "Continue")
	}
	if !g.current.isPure && !g.inFinally {
		ways = append(ways, "raise Trouble("+g.value(longInt, 1)+")")
	}
	if r := g.current.result; r != nil && !g.inFinally && r.kind <= float {
		ways = append(ways, "Exit("+g.value(r, 1)+")")
	}
	if ways == nil {
		return g.assignment()
	}
	return line("if %s and 7 = 3 then %s;", g.value(pick(g, integers...), 2), pick(g, ways...))
}

func (g *generator) cases(depth int) *Node {
	step, t := pick(g, 1, 1, 3, 17), pick(g, byteType, smallInt, longInt, int64Type)
	n := &Node{Head: fmt.Sprintf("case %s mod %d of", g.value(t, 2), 9*step), Tail: "end;"}
	for i := range 1 + g.IntN(7) {
		n.Children = append(n.Children, g.block(fmt.Sprintf("%d..%d: begin", i*step, i*step+g.IntN(step)), "end;", min(depth, 1)))
	}
	n.Children = append(n.Children, g.block("else", "", depth))
	return n
}

func (g *generator) loop(depth int) *Node {
	const mostRounds = 5
	outer, counter := g.frame, g.counters[0]
	defer func() { g.frame = outer }()
	limit := pick(g, fmt.Sprint(g.IntN(mostRounds)), g.value(longInt, 1)+" and 3")
	g.places = append(slices.Clip(g.places), place{text: counter, typ: longInt, readOnly: true})
	g.counters, g.inLoop, g.rounds = g.counters[1:], true, g.rounds*mostRounds
	switch g.IntN(5) {
	case 0:
		return g.block(fmt.Sprintf("%[1]s := %[2]s; while %[1]s > 0 do begin Dec(%[1]s);", counter, limit), "end;", depth)
	case 1:
		return g.block(fmt.Sprintf("%[1]s := 0; repeat Inc(%[1]s);", counter), fmt.Sprintf("until %s >= %d;", counter, g.IntN(mostRounds)), depth)
	case 2:
		return g.block(fmt.Sprintf("for %s := %s downto 0 do begin", counter, limit), "end;", depth)
	}
	return g.block(fmt.Sprintf("for %s := %d to %s do begin", counter, g.IntN(2), limit), "end;", depth)
}

func (g *generator) try(depth int) *Node {
	body, outer := g.block("try", "", depth), g.frame
	defer func() { g.frame = outer }()
	if g.current.isPure || g.chance(2) {
		g.inLoop, g.inFinally = false, true
		return sequence(body, g.block("finally", "end;", depth))
	}
	head := "except on E: " + pick(g, "TTrouble", "TWorse") + " do begin Mix(DWord(E.Code));"
	if g.chance(4) && !g.inFinally {
		return sequence(body, g.block(head, "raise end end;", depth))
	}
	return sequence(body, g.block(head, "end end;", depth))
}
