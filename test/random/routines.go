package random

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

var (
	//go:embed prelude.inc
	prelude string
	//go:embed records.inc
	records string
)

// modes are the ways in which a program may start. The prelude needs more than Turbo Pascal had.
var modes = map[string]string{
	"objfpc": "{$modeswitch advancedrecords}",
	"delphi": "{$pointermath on}",
	"tp":     "{$modeswitch class}{$modeswitch exceptions}{$modeswitch result}{$modeswitch advancedrecords}{$modeswitch allowinline}{$modeswitch properties}{$packrecords default}{$pointermath on}",
}

// maxCost bounds the statements that a routine may run, roughly.
const maxCost = 3000

type routine struct {
	name    string
	params  []param
	result  *pascalType
	isPure  bool // it changes only its own variables, and may be called in an expression
	recurse bool // its first parameter counts down
	isBare  bool // it has no parameters, and calls itself while there is Fuel
	cost    int
}

type param struct {
	mode string
	typ  *pascalType
}

// frame is what holds at one point of the program.
type frame struct {
	current                   *routine
	places                    []place
	routines                  []*routine
	counters                  []string // that no loop around this point uses
	rounds                    int      // how often it may run in one call
	inLoop, inFinally, inWith bool
}

type generator struct {
	*rand.Rand
	frame
	mode          string
	types         []*pascalType
	overloaded    []*pascalType // what Which can be given
	ownIntrinsics []string
	cost          int // of the current routine so far
	names         int
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) chance(oneIn int) bool { return g.IntN(oneIn) == 0 }

func (g *generator) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

// Generate gives the program of a seed.
func Generate(seed int) *Node {
	g := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), types: slices.Concat(integers, others)}
	g.current, g.rounds = &routine{}, 1
	g.mode = pick(g, "objfpc", "objfpc", "delphi", "delphi", "tp")
	program := sequence(line("{ seed %d }\n{$mode %s}%s{$H+}{$Q-}{$R-}", seed, g.mode, modes[g.mode]))
	if g.chance(4) {
		g.types = append(g.types, variantType, variantType)
		program.Children = append(program.Children, line("uses Variants;"))
	}
	g.places = g.sharedPlaces()
	globals, main := &Node{Head: "var"}, &Node{Head: "begin Start;", Tail: "Finish end."}
	program.Children = append(program.Children, &Node{Head: prelude}, &Node{Head: records}, g.overloads(), globals)
	var ends []*Node
	for _, t := range g.types {
		p := place{text: g.name("G"), typ: t}
		main.Children = append(main.Children, line("%s := %s;", p.text, g.firstValue(t)))
		g.places, ends = append(g.places, g.declare(globals, p)...), append(ends, mix(p))
		ends[len(ends)-1].Optional = true
	}
	for range 3 + g.IntN(4) {
		program.Children = append(program.Children, g.routine(1))
	}
	for _, r := range g.routines {
		for range 3 {
			g.cost = 0
			call := g.call(r, 1) + ";"
			if r.result != nil {
				result := g.places[slices.IndexFunc(g.places, func(p place) bool { return p.typ == r.result && p.isPlain() })]
				call = result.text + " := " + call + " " + mix(result).Head
			}
			main.Children = append(main.Children, &Node{Head: "try " + call + " except on E: TTrouble do Mix(DWord(E.Code)) end; WriteLn(Hash);", Optional: true})
		}
	}
	main.Children = append(main.Children, ends...)
	program.Children = append(program.Children, main)
	return program
}

// firstValue reads no variable.
func (g *generator) firstValue(t *pascalType) string {
	if t.kind == integer {
		return g.constant(t)
	}
	if t.kind != made {
		return [...]string{boolean: "True", float: "0.625", set: "[1, 4..9, 30]", text: g.literal(), variant: "7", money: "123456789012"}[t.kind]
	}
	var arguments []string
	for _, from := range t.from {
		arguments = append(arguments, g.firstValue(from))
	}
	return t.maker + "(" + strings.Join(arguments, ", ") + ")"
}

func (g *generator) initial(variable string, t *pascalType, depth int) *Node {
	return &Node{Head: variable + " := " + g.value(t, depth) + ";", Simpler: variable + " := " + g.firstValue(t) + ";"}
}

func (g *generator) anyType() *pascalType {
	if g.chance(3) {
		return pick(g, integers...)
	}
	return pick(g, g.types...)
}

// routine makes one, which may hold others, and lets what follows call it.
func (g *generator) routine(nesting int) *Node {
	r, outer := &routine{name: g.name("R"), isPure: g.current.isPure || g.chance(3), recurse: g.chance(5)}, g.frame
	if g.chance(2) || r.isPure {
		r.result = g.anyType()
		r.isBare = !r.recurse && g.chance(4)
	}
	g.frame = frame{current: r, places: slices.Clone(g.places), routines: slices.Clip(g.routines), rounds: 1}
	for i := range g.places {
		g.places[i].readOnly = g.places[i].readOnly || r.isPure
	}
	n, body, locals := g.heading(r), &Node{Head: "begin", Tail: "end;"}, &Node{Head: "var"}
	g.cost, g.counters = 0, []string{g.name("I"), g.name("I")}
	locals.Children = append(locals.Children, line("%s, Each, Sum: LongInt; EachPair: TPair;", strings.Join(g.counters, ", ")))
	for range 2 + g.IntN(7) {
		p := place{text: g.name("L"), typ: g.anyType()}
		body.Children = append(body.Children, g.initial(p.text, p.typ, 1))
		g.places = append(g.places, g.declare(locals, p)...)
	}
	n.Children = append(n.Children, locals)
	for cost := g.cost; nesting > 0 && g.chance(3); g.cost = cost {
		n.Children = append(n.Children, g.routine(nesting-1))
	}
	for range 2 {
		body.Children = append(body.Children, g.block("", "", 3))
	}
	g.finishRoutine(r, body)
	n.Children, n.Optional = append(n.Children, body), true
	g.frame = outer
	g.routines = append(g.routines, r)
	return n
}

func (g *generator) heading(r *routine) *Node {
	var params []string
	if r.recurse {
		params = append(params, "Depth: Byte")
	}
	for i := g.IntN(pick(g, 4, 4, 16)); i > 0 && !r.isBare; i-- {
		// A const parameter may or may not be a copy, which only a routine with effects could tell.
		p, name := param{pick(g, "", "", "var "), g.anyType()}, g.name("P")
		if r.isPure && p.mode != "" {
			p.mode = "const "
		}
		r.params, params = append(r.params, p), append(params, p.mode+name+": "+p.typ.name)
		isCallers := r.isPure && p.typ == numbers // a dynamic array's elements are not copied
		g.places = append(g.places, place{text: name, typ: p.typ, readOnly: p.mode == "const " || isCallers}.withParts()...)
	}
	if r.result == nil {
		return sequence(line("procedure %s%s;", r.name, g.list(params, "; ")))
	}
	return sequence(line("function %s%s: %s;", r.name, g.list(params, "; "), r.result.name))
}

// list puts items in parentheses. Turbo Pascal has no empty ones, and in the objfpc mode a call of itself needs them.
func (g *generator) list(items []string, separator string) string {
	if len(items) == 0 && (g.mode == "tp" || g.mode == "delphi" && g.chance(2)) {
		return ""
	}
	return "(" + strings.Join(items, separator) + ")"
}

// finishRoutine sets the result last of all, since a compiler may build it in the caller's variable.
func (g *generator) finishRoutine(r *routine, body *Node) {
	if r.recurse {
		again := g.call(r, 1)
		again = r.name + "(Depth - 1" + strings.TrimLeft(again[len(r.name)+1:], "012")
		if r.result != nil {
			again = "Exit(" + again + ")"
		}
		body.Children = append(body.Children, &Node{Head: "if Depth > 0 then " + again + ";", Optional: true})
		g.cost *= 3
	}
	if r.isBare {
		body.Children = append(body.Children, &Node{Head: g.bareRecursion(r), Optional: true})
		g.cost *= 3
	}
	if r.result != nil {
		body.Children = append(body.Children, g.initial(pick(g, "Result", r.name), r.result, 2))
	}
	r.cost = g.cost
}

// bareRecursion has a function call itself by its name alone, which in the objfpc mode would be its result.
// It gives back the Fuel that it takes, and so stays pure.
func (g *generator) bareRecursion(r *routine) string {
	again := r.name
	if g.mode == "objfpc" {
		again += "()"
	}
	if t := r.result; t.kind == integer {
		again = t.name + "(" + pick(g, again+" xor "+g.constant(t), "Fold([LongInt("+again+"), 1])", "not "+again) + ")"
	} else if t == note {
		again = pick(g, again+" + "+g.read(t, 0), "AsNote("+again+")")
	}
	return fmt.Sprintf("if Fuel > 0 then begin Dec(Fuel); %s := %s; Inc(Fuel); Exit end;", pick(g, "Result", r.name), again)
}

// callee picks a routine that suits and is affordable, or gives nil. Nothing is raised in a finally part.
func (g *generator) callee(suits func(*routine) bool) *routine {
	choices := slices.DeleteFunc(slices.Clone(g.routines), func(r *routine) bool {
		return !suits(r) || g.cost+g.rounds*r.cost > maxCost || g.inFinally && !r.isPure
	})
	if len(choices) == 0 {
		return nil
	}
	return pick(g, choices...)
}

func (g *generator) call(r *routine, depth int) string {
	g.cost += g.rounds * r.cost
	var arguments []string
	if r.recurse {
		arguments = append(arguments, fmt.Sprint(g.IntN(3)))
	}
	for _, p := range r.params {
		if p.mode == "var " {
			target, _ := g.find(func(q place) bool { return q.typ == p.typ && !q.readOnly && !q.isLoose }, 1)
			arguments = append(arguments, target.text)
		} else {
			arguments = append(arguments, g.value(p.typ, depth))
		}
	}
	return r.name + g.list(arguments, ", ")
}
