// Package format checks the format of a printf or scanf call against its
// arguments. It knows no language's types: a frontend describes each argument.
package format

import (
	"fmt"
	"strings"
)

// Kind is the language of a format.
type Kind uint8

const (
	None Kind = iota
	Printf
	Scanf
)

// Function says that a function's parameter number Format, from 0, is a
// format. The arguments that it describes are the variadic tail.
type Function struct {
	Kind   Kind
	Format int
}

// Library describes a function of the C library. Its Kind is None if it takes no format and tail.
func Library(name string) Function {
	switch strings.TrimPrefix(name, "__isoc99_") {
	case "printf":
		return Function{Printf, 0}
	case "fprintf", "sprintf", "dprintf", "asprintf":
		return Function{Printf, 1}
	case "snprintf":
		return Function{Printf, 2}
	case "scanf":
		return Function{Scanf, 0}
	case "fscanf", "sscanf":
		return Function{Scanf, 1}
	}
	return Function{}
}

// Class is a family of types.
type Class uint8

const (
	Other   Class = iota // matches no conversion
	Unknown              // matches every one; what an untyped pointer points to
	Integer
	Float
	LongDouble
	Pointer
)

// Type is as much of a type as a format depends on. Signs do not matter.
type Type struct {
	Class Class
	Size  int64 // of an Integer or a Float
}

// Arg is an argument of the tail, after the default promotions.
type Arg struct {
	Type
	Target Type   // what a Pointer points to
	Name   string // of its type, for messages
}

// Sizes are those that differ between targets.
type Sizes struct {
	Long, WChar int64
}

// Problem is a mismatch.
type Problem struct {
	Arg     int // an index into the tail, or -1 if the fault is the format's
	Message string
}

type checker struct {
	kind     Kind
	sizes    Sizes
	args     []Arg
	rest     string // of the format
	start    string // the same, from the % of the current conversion
	next     int    // the argument that comes next
	used     int    // how many the format has mentioned
	problems []Problem
	// isForeign says that the function is not libc's, and may have conversions of its own.
	isForeign bool
	strings   []int // the arguments that are wanted as strings
}

// Check compares a format with the arguments that follow it.
func Check(kind Kind, text string, args []Arg, sizes Sizes) []Problem {
	return (&checker{kind: kind, sizes: sizes, args: args}).check(text)
}

// Strings tells which of so many arguments are strings, by the format of any function that is like printf.
func Strings(text string, count int) []int {
	c := &checker{kind: Printf, args: make([]Arg, count), isForeign: true}
	c.check(text)
	return c.strings
}

func (c *checker) check(text string) []Problem {
	c.rest, _, _ = strings.Cut(text, "\x00")
	for i := strings.IndexByte(c.rest, '%'); i >= 0; i = strings.IndexByte(c.rest, '%') {
		c.start, c.rest = c.rest[i:], c.rest[i+1:]
		if !c.conversion() {
			return c.problems
		}
	}
	if c.used < len(c.args) {
		c.report(c.used, "the format has no conversion for this argument")
	}
	return c.problems
}

func (c *checker) report(arg int, message string) {
	c.problems = append(c.problems, Problem{arg, message})
}

func (c *checker) accept(prefix string) (found bool) {
	c.rest, found = strings.CutPrefix(c.rest, prefix)
	return found
}

func (c *checker) spelling() string { return c.start[:len(c.start)-len(c.rest)] }

const digits = "0123456789"

// position reads "N$", and gives N-1, or -1 if there is none.
func (c *checker) position() int {
	after := strings.TrimLeft(c.rest, digits)
	if len(after) == len(c.rest) || !strings.HasPrefix(after, "$") {
		return -1
	}
	n := 0
	for i := range len(c.rest) - len(after) {
		n = min(10*n+int(c.rest[i]-'0'), 1<<20)
	}
	c.rest = after[1:]
	return n - 1
}

// amount reads a width or a precision of printf's.
func (c *checker) amount() bool {
	if c.accept("*") {
		return c.take(c.position(), Arg{Type: Type{Integer, 4}})
	}
	c.rest = strings.TrimLeft(c.rest, digits)
	return true
}

func (c *checker) length() string {
	for _, length := range [...]string{"hh", "h", "ll", "l", "L", "q", "j", "z", "Z", "t"} {
		if c.accept(length) {
			return length
		}
	}
	return ""
}

// conversion checks what follows a %, and reports whether the rest of the format can still be matched.
func (c *checker) conversion() bool {
	position, skips, allocates := c.position(), false, false
	if c.kind == Printf {
		c.rest = strings.TrimLeft(c.rest, "-+ #0'I")
		if !c.amount() || c.accept(".") && !c.amount() {
			return false
		}
	} else {
		skips = c.accept("*")
		c.rest = strings.TrimLeft(c.rest, "'"+digits)
		allocates = c.accept("m")
	}
	length := c.length()
	if c.accept("%") || c.kind == Printf && c.accept("m") {
		return true
	}
	rest := c.rest
	wanted, valid := c.specifier(length)
	if c.isForeign && (length == "q" || length == "z") && (!valid || wanted.Class != Integer) {
		// SQLite's conversions for strings, which are lengths in C.
		c.rest, wanted = rest, Arg{Type: Type{Class: Pointer}, Target: Type{Integer, 1}}
	} else if !valid && !c.isForeign {
		c.report(-1, fmt.Sprintf("'%s' is not a valid conversion", c.spelling()))
		return false
	}
	if allocates {
		wanted.Target = Type{Class: Pointer}
	}
	return skips || c.take(position, wanted)
}

// specifier reads the last letter of a conversion, and gives the argument that it needs.
func (c *checker) specifier(length string) (wanted Arg, valid bool) {
	if c.rest == "" {
		return wanted, false
	}
	letter := c.rest[0]
	c.rest = c.rest[1:]
	if letter == '[' && c.kind == Scanf {
		c.accept("^")
		c.accept("]")
		_, c.rest, valid = strings.Cut(c.rest, "]")
		if !valid {
			return wanted, false
		}
		letter = 's'
	}
	t, indirect := Type{Integer, c.integerSize(length)}, c.kind == Scanf
	switch letter {
	case 'd', 'i', 'o', 'u', 'x', 'X', 'b', 'B':
	case 'n':
		indirect = true
	case 'a', 'A', 'e', 'E', 'f', 'F', 'g', 'G':
		t = (Type{Float, 8})
		if length == "L" {
			t = Type{Class: LongDouble}
		} else if length == "" && indirect {
			t.Size = 4
		}
	case 'c', 'C', 's', 'S':
		t.Size = 1
		if length == "l" || letter < 'a' {
			t.Size = c.sizes.WChar
		}
		indirect = indirect || letter == 's' || letter == 'S'
	case 'p':
		t = Type{Class: Pointer}
	default:
		return wanted, false
	}
	if indirect {
		return Arg{Type: Type{Class: Pointer}, Target: t}, true
	}
	if t.Class == Integer {
		t.Size = max(t.Size, 4)
	}
	return Arg{Type: t, Target: Type{Class: Unknown}}, true
}

func (c *checker) integerSize(length string) int64 {
	switch length {
	case "":
		return 4
	case "hh":
		return 1
	case "h":
		return 2
	case "l", "z", "Z", "t":
		return c.sizes.Long
	}
	return 8
}

// take matches the argument at position, or the next one, and reports whether there is one.
func (c *checker) take(position int, wanted Arg) bool {
	if position < 0 {
		position = c.next
		c.next++
	}
	if position >= len(c.args) {
		c.report(-1, fmt.Sprintf("'%s' has no argument", c.spelling()))
		return false
	}
	c.used = max(c.used, position+1)
	if wanted.Class == Pointer && wanted.Target == (Type{Integer, 1}) {
		c.strings = append(c.strings, position)
	}
	arg := c.args[position]
	if !arg.matches(wanted.Type) || arg.Class == Pointer && !arg.Target.matches(wanted.Target) {
		c.report(position, fmt.Sprintf("'%s' needs %s, but the argument is of type %s",
			c.spelling(), wanted.describe(), arg.Name))
	}
	return true
}

func (t Type) matches(wanted Type) bool {
	sized := t.Class == Integer || t.Class == Float
	return t.Class == Unknown || wanted.Class == Unknown || t.Class == wanted.Class && (!sized || t.Size == wanted.Size)
}

func (a Arg) describe() string {
	switch {
	case a.Class == Pointer && a.Target.Class != Unknown && a.Target.Class != Other:
		return "a pointer to " + Arg{Type: a.Target}.describe()
	case a.Class == Pointer:
		return "a pointer"
	case a.Class == LongDouble:
		return "a long double"
	case a.Class == Float && a.Size == 4:
		return "a float"
	case a.Class == Float:
		return "a double"
	case a.Size == 1:
		return "a char"
	}
	return fmt.Sprintf("a %d-bit integer", 8*a.Size)
}
