package random

import "fmt"

// Other ways to the same memory: casts, absolute variables and with.

// views lists the casts through which a variable can be read and written.
func (g *generator) views(p place) (all []place) {
	for _, view := range p.typ.views {
		if g.chance(2) {
			all = append(all, p.through(view))
		}
	}
	return all
}

// declare adds a variable to a var section, and at times another that lies on top of it.
func (g *generator) declare(section *Node, p place) (all []place) {
	section.Children = append(section.Children, line("%s: %s;", p.text, p.typ.name))
	all = append(p.withParts(), g.views(p)...)
	if t := overlays[p.typ]; t != nil && g.chance(2) {
		top := place{text: g.name("A"), typ: t}
		section.Children = append(section.Children, line("%s: %s absolute %s;", top.text, t.name, p.text))
		all = append(all, top.withParts()...)
	}
	return all
}

// overlays has for some types another that is no larger, and for which any bits are a value.
var overlays = map[*pascalType]*pascalType{qword: overlay, int64Type: row, overlay: int64Type, longInt: dword, dword: word, smallInt: byteType}

// sharedPlaces are the instances of the prelude. The last lies in Pool, and Raw points into Store.
func (g *generator) sharedPlaces() (all []place) {
	for i := range 3 {
		p := place{text: fmt.Sprintf("Boxes[%d]", i), typ: box}
		all = append(append(all, p.withParts()...), g.views(p)...)
	}
	return append(all, place{text: "Pool.A", typ: longInt}, place{text: "Pool.Q", typ: int64Type}, place{text: "TBox(Pointer(@Pool)).B", typ: byteType},
		place{text: "Store[#]", typ: longInt}, place{text: "TNumbers(Raw)[#]", typ: longInt})
}

// with opens a record, which may be misaligned or the result of a call.
func (g *generator) with(depth int) *Node {
	outer := g.frame
	defer func() { g.frame = outer }()
	subject, _ := g.find(func(p place) bool { return p.typ.isRecord() }, 1)
	if g.chance(4) {
		subject = place{text: g.made(subject.typ, 1), typ: subject.typ, readOnly: true}
	}
	g.places, g.inWith = g.places[:len(g.places):len(g.places)], true
	for _, field := range (place{"", subject.typ, subject.readOnly, subject.isLoose}).withParts()[1:] {
		field.text = field.text[len("."):]
		g.places = append(g.places, field)
	}
	return g.block("with "+subject.text+" do begin", "end;", depth)
}

// forIn folds the items of an array, or of an enumerator, into a variable.
func (g *generator) forIn() *Node {
	loop := "for Each in " + g.value(pick(g, note, note, numbers), 1) + " do Sum := LongInt(Sum * 31 + Each);"
	if p, found := g.find(func(p place) bool { return p.typ == nest }, 1); found && g.chance(2) {
		loop = "for EachPair in " + p.text + ".Pairs do Sum := LongInt(Sum * 31 + EachPair.A + Trunc(EachPair.B));"
	}
	p, found := g.target(func(t *pascalType) bool { return t.kind == integer })
	if !found {
		return g.assignment()
	}
	return line("Sum := 0; %s %s := %s(Sum);", loop, p.text, p.typ.name)
}
