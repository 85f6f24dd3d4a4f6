package signatures

import (
	"fmt"
	"strings"
)

// Main is a C file that runs the callers, prints each wrong value, and counts the right ones. It needs only write.
const Main = `long write(int, const void *, __SIZE_TYPE__);
void call_all(void);
static int agreed;
static void put(unsigned number, const char *rest) {
	for (int shift = 20; shift >= 0; shift -= 4) write(1, &"0123456789abcdef"[number >> shift & 15], 1);
	for (; *rest; rest++) write(1, rest, 1);
}
void expect(int function, int position, int holds) {
	if (holds) agreed++; else put(function, " (hexadecimal) is a function whose value "), put(position, " is wrong\n");
}
int main(void) { call_all(); put(agreed, " agreed\n"); return 0; }
`

// Output is what Main prints if all is well.
func (s *Set) Output() string {
	count := 0
	for _, f := range s.functions {
		for _, v := range f.arguments() {
			count += len(v.leaves)
		}
		if f.result != nil {
			count += len(f.result.leaves)
		}
	}
	return fmt.Sprintf("%06x agreed\n", count)
}

func (f *function) arguments() []value { return append(f.named[:len(f.named):len(f.named)], f.tail...) }

// resultPosition stands for the result in a report.
const resultPosition = -1

type text struct {
	strings.Builder
}

func (t *text) line(format string, args ...any) { fmt.Fprintf(t, format+"\n", args...) }

func choose(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func (t shape) inC() string {
	if t.scalar != nil {
		return t.scalar.c
	}
	return t.name
}

// inTail is the type in which a value arrives in a tail.
func (t shape) inTail() shape {
	if t.scalar != nil {
		t.scalar = t.scalar.promoted()
	}
	return t
}

func (l leaf) inC() string {
	if !l.scalar.signed {
		return fmt.Sprintf("(%s)(unsigned long long)%sULL", l.scalar.c, l.number)
	}
	return l.number
}

type cFile struct {
	text
}

func (s *Set) newCFile() *cFile {
	c := &cFile{}
	c.line("#include <stdarg.h>\nvoid expect(int, int, int);")
	for _, t := range s.structs {
		c.line("typedef %s %s {", choose(t.union, "union", "struct"), choose(t.packed, "__attribute__((packed))", ""))
		for i, field := range t.fields {
			if field.length > 0 {
				c.line("\t%s f%d[%d];", field.inC(), i, field.length)
			} else if field.width > 0 {
				c.line("\t%s f%d : %d;", field.inC(), i, field.width)
			} else {
				c.line("\t%s f%d;", field.inC(), i)
			}
		}
		c.line("} %s %s;", choose(t.aligned > 0, fmt.Sprintf("__attribute__((aligned(%d)))", t.aligned), ""), t.name)
	}
	for _, f := range s.functions {
		c.line("%s;\nvoid rest%d(va_list list);", f.headingInC(), f.id)
	}
	return c
}

func (f *function) headingInC() string {
	var params []string
	for i, v := range f.named {
		params = append(params, fmt.Sprintf("%s a%d", v.inC(), i))
	}
	if f.variadic {
		params = append(params, "...")
	}
	result := "void"
	if f.result != nil {
		result = f.result.inC()
	}
	return fmt.Sprintf("%s f%d(%s)", result, f.id, strings.Join(params, ", "))
}

func (c *cFile) define(name string, v value) {
	c.line("\t%s %s;", v.inC(), name)
	for _, l := range v.leaves {
		c.line("\t%s%s = %s;", name, l.path, l.inC())
	}
}

func (c *cFile) expect(f function, position int, name string, v value) {
	for _, l := range v.leaves {
		c.line("\texpect(%d, %d, %s%s == %s);", f.id, position, name, l.path, l.inC())
	}
}

func (c *cFile) expectTail(f function) {
	for i, v := range f.tail {
		c.line("\t%s t%d = va_arg(list, %[1]s);", v.inTail().inC(), i)
		c.expect(f, len(f.named)+i, fmt.Sprint("t", i), v)
	}
}

// CalleesInC defines the functions.
func (s *Set) CalleesInC() string {
	c := s.newCFile()
	for _, f := range s.functions {
		c.line("%s {", f.headingInC())
		for i, v := range f.named {
			c.expect(f, i, fmt.Sprint("a", i), v)
		}
		if f.variadic {
			c.line("\tva_list list;\n\tva_start(list, a%d);", len(f.named)-1)
			if f.forwards {
				c.line("\trest%d(list);", f.id)
			} else {
				c.expectTail(f)
			}
			c.line("\tva_end(list);")
		}
		if f.result != nil {
			c.define("r", *f.result)
			c.line("\treturn r;")
		}
		c.line("}")
	}
	return c.String()
}

// CallersInC defines call_all, and the functions that lists are handed on to.
func (s *Set) CallersInC() string {
	c := s.newCFile()
	for _, f := range s.functions {
		if f.forwards {
			c.line("void rest%d(va_list list) {", f.id)
			c.expectTail(f)
			c.line("}")
		}
		c.line("static void call%d(void) {", f.id)
		var names []string
		for i, v := range f.arguments() {
			names = append(names, fmt.Sprint("a", i))
			c.define(names[i], v)
		}
		if call := fmt.Sprintf("f%d(%s)", f.id, strings.Join(names, ", ")); f.result != nil {
			c.line("\t%s r = %s;", f.result.inC(), call)
			c.expect(f, resultPosition, "r", *f.result)
		} else {
			c.line("\t%s;", call)
		}
		c.line("}")
	}
	c.line("void call_all(void) {")
	for _, f := range s.functions {
		c.line("\tcall%d();", f.id)
	}
	c.line("}")
	return c.String()
}
