package signatures

import (
	"fmt"
	"strings"
)

func (t shape) inPascal() string {
	name := t.name
	if t.scalar != nil {
		name = t.scalar.pascal
	}
	if t.length > 0 {
		return fmt.Sprintf("array[0..%d] of %s", t.length-1, name)
	}
	return name
}

func (l leaf) inPascal() string {
	if l.scalar.pascal == "Pointer" || l.scalar.pascal == "Boolean" {
		return fmt.Sprintf("%s(%s)", l.scalar.pascal, l.number)
	}
	return l.number
}

type pascalUnit struct {
	text
}

func (s *Set) newPascalUnit(name string) *pascalUnit {
	p := &pascalUnit{}
	p.line("unit %s;\n{$mode objfpc}{$packrecords c}\ninterface\nimplementation\nuses StdArg;", name)
	p.line("procedure Expect(Id, Position: LongInt; Holds: LongBool); cdecl; external name 'expect';")
	for _, t := range s.structs {
		p.line("type %s = %srecord%s", t.name, choose(t.packed, "packed ", ""), choose(t.union, " case Byte of", ""))
		for i, field := range t.fields {
			p.line(choose(t.union, "  %d: (f%[1]d: %s);", "  f%d: %s;"), i, field.inPascal())
		}
		p.line("end;")
	}
	return p
}

func (f *function) headingInPascal() string {
	var params []string
	for i, v := range f.named {
		params = append(params, fmt.Sprintf("a%d: %s", i, v.inPascal()))
	}
	heading := fmt.Sprintf("procedure f%d(%s); cdecl;", f.id, strings.Join(params, "; "))
	if f.result != nil {
		heading = fmt.Sprintf("function f%d(%s): %s; cdecl;", f.id, strings.Join(params, "; "), f.result.inPascal())
	}
	if f.variadic {
		return heading + " varargs;"
	}
	return heading
}

func (p *pascalUnit) fill(name string, v value) {
	for _, l := range v.leaves {
		p.line("  %s%s := %s;", name, l.path, l.inPascal())
	}
}

func (p *pascalUnit) expect(f function, position int, name string, v value) {
	for _, l := range v.leaves {
		p.line("  Expect(%d, %d, %s%s = %s);", f.id, position, name, l.path, l.inPascal())
	}
}

func (p *pascalUnit) expectTail(f function) {
	for i, v := range f.tail {
		p.line("  var t%d := VaArg(List, %s);", i, v.inTail().inPascal())
		if v.scalar != nil {
			v.leaves = []leaf{{scalar: v.scalar.promoted(), number: v.leaves[0].number}}
		}
		p.expect(f, len(f.named)+i, fmt.Sprint("t", i), v)
	}
}

// CalleesInPascal is CalleesInC as the unit Callees.
func (s *Set) CalleesInPascal() string {
	p := s.newPascalUnit("Callees")
	for _, f := range s.functions {
		p.line("procedure rest%d(List: TVaList); cdecl; external;\n%s public;\nvar List: TVaList;\nbegin", f.id, f.headingInPascal())
		for i, v := range f.named {
			p.expect(f, i, fmt.Sprint("a", i), v)
		}
		if f.variadic {
			if p.line("  VaStart(List);"); f.forwards {
				p.line("  rest%d(List);", f.id)
			} else {
				p.expectTail(f)
			}
			p.line("  VaEnd(List);")
		}
		if f.result != nil {
			p.fill("Result", *f.result)
		}
		p.line("end;")
	}
	p.line("end.")
	return p.String()
}

// CallersInPascal is CallersInC as the unit Callers.
func (s *Set) CallersInPascal() string {
	p := s.newPascalUnit("Callers")
	for _, f := range s.functions {
		if f.forwards {
			p.line("procedure rest%d(List: TVaList); cdecl; public;\nbegin", f.id)
			p.expectTail(f)
			p.line("end;")
		}
		p.line("%s external;\nprocedure Call%d;\nbegin", f.headingInPascal(), f.id)
		p.call(f)
		p.line("end;")
	}
	p.line("procedure call_all; cdecl; public;\nbegin")
	for _, f := range s.functions {
		p.line("  Call%d;", f.id)
	}
	p.line("end;\nend.")
	return p.String()
}

func (p *pascalUnit) call(f function) {
	var names []string
	for i, v := range f.arguments() {
		names = append(names, fmt.Sprint("a", i))
		p.line("  var %s: %s;", names[i], v.inPascal())
		p.fill(names[i], v)
	}
	if written := len(f.named) + len(f.tail)/3; f.variadic && f.spreads {
		p.line("  var Builder: TVaBuilder;")
		for _, name := range names[written:] {
			p.line("  Builder.Add(%s);", name)
		}
		names = append(names[:written], "VaSpread(Builder)")
	}
	if call := fmt.Sprintf("f%d(%s)", f.id, strings.Join(names, ", ")); f.result != nil {
		p.line("  var r := %s;", call)
		p.expect(f, resultPosition, "r", *f.result)
	} else {
		p.line("  %s;", call)
	}
}
