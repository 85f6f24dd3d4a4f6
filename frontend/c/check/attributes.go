package check

import (
	"strings"

	"pxx/frontend/c/sem"
	"pxx/frontend/format"
	"pxx/frontend/source"
)

// Attributes are those of an object, and those that act when it is declared.
type Attributes struct {
	sem.Attributes
	Cleanup *sem.Expr
	mode    string
	vector  int64 // the size
}

// maxAlign is the greatest alignment that may be asked for.
const maxAlign = 1 << 16

// defaultPriority is that of a constructor that names none. It runs after those that do.
const defaultPriority = 65535

func attributeName(name string) string {
	if len(name) > 4 && strings.HasPrefix(name, "__") && strings.HasSuffix(name, "__") {
		return name[2 : len(name)-2]
	}
	return name
}

func attributeFlag(name string) sem.Flags {
	switch name {
	case "packed":
		return sem.Packed
	case "noreturn":
		return sem.NoReturn
	case "noinline", "noipa":
		return sem.NoInline
	case "gnu_inline":
		return sem.GNUInline
	case "cold":
		return sem.Cold
	case "weak":
		return sem.Weak
	case "constructor":
		return sem.Constructor
	case "destructor":
		return sem.Destructor
	case "returns_twice":
		return sem.ReturnsTwice
	case "transparent_union":
		return sem.TransparentUnion
	}
	return 0
}

// TakesExpressions reports whether an attribute's arguments are expressions that matter.
func TakesExpressions(name string) bool {
	switch attributeName(name) {
	case "aligned", "alias", "constructor", "destructor", "cleanup", "vector_size", "format":
		return true
	}
	return false
}

// TakesWord reports whether an attribute's first argument is a word that needs no declaration.
func TakesWord(name string) bool {
	return attributeName(name) == "mode" || attributeName(name) == "format"
}

// harmlessAttributes say nothing that a correct program depends on.
const harmlessAttributes = `always_inline const pure malloc nothrow leaf nonnull returns_nonnull unused used hot
	deprecated fallthrough warn_unused_result may_alias visibility sentinel format_arg alloc_size`

// HasAttribute answers __has_attribute.
func HasAttribute(name string) bool {
	name = attributeName(name)
	return attributeFlag(name) != 0 || name != "vector_size" && TakesExpressions(name) || TakesWord(name) ||
		hasWord(harmlessAttributes, name)
}

// Attribute adds name(word, args) to a. Attributes that are not known are ignored, as by gcc.
func (c *Checker) Attribute(a *Attributes, name, word string, args []*sem.Expr, pos source.Pos) {
	name, word = attributeName(name), attributeName(word)
	a.Flags |= attributeFlag(name)
	switch {
	case name == "mode":
		a.mode = word
	case name == "ms_abi" || name == "ifunc" || name == "scalar_storage_order" || name == "weakref" || name == "naked":
		c.log.Errorf(pos, "the attribute %s is not supported", name)
	case name == "section":
		c.log.Warnf(pos, "the attribute section is ignored")
	case name == "aligned" && len(args) == 0:
		a.Align = max(a.Align, c.Facts.MaxAlign)
	case (name == "constructor" || name == "destructor") && len(args) == 0:
		a.Priority = defaultPriority
	case len(args) == 0:
	case name == "aligned":
		c.AlignAs(a, args[0])
	case name == "constructor" || name == "destructor":
		a.Priority = c.Constant(args[0])
	case name == "alias":
		a.Alias = c.Text(args[0])
	case name == "cleanup":
		a.Cleanup = args[0]
	case name == "vector_size":
		a.vector = c.Constant(args[0])
	case name == "format" && len(args) == 2 && c.Constant(args[0]) > 0 && c.Constant(args[1]) > 0:
		if word = strings.TrimPrefix(word, "gnu_"); word == "printf" {
			a.Format = format.Function{Kind: format.Printf, Format: int(c.Constant(args[0]) - 1)}
		} else if word == "scanf" {
			a.Format = format.Function{Kind: format.Scanf, Format: int(c.Constant(args[0]) - 1)}
		}
	}
}

// AlignAs adds a demand for alignment.
func (c *Checker) AlignAs(a *Attributes, e *sem.Expr) {
	if n := c.Constant(e); n < 0 || n&(n-1) != 0 || n > maxAlign {
		c.log.Errorf(e.Pos, "an alignment must be a power of two up to %d", maxAlign)
	} else {
		a.Align = max(a.Align, n)
	}
}

// Attributed applies the attributes that make a type another one.
func (c *Checker) Attributed(t *sem.Type, a *Attributes) *sem.Type {
	if a.vector > 0 {
		return sem.NewExotic("a vector type", a.vector, min(a.vector&-a.vector, c.Facts.MaxAlign))
	}
	size := c.SizeT.Size()
	switch a.mode {
	case "":
		return t
	case "QI", "byte":
		size = 1
	case "HI":
		size = 2
	case "SI":
		size = 4
	case "DI":
		size = 8
	case "word", "pointer", "unwind_word":
	default:
		return sem.NewExotic("the mode "+a.mode, 16, 16)
	}
	if !t.IsInteger() {
		return t
	}
	return c.Integer(size, t.Signed).Qualified(t.Qualifiers)
}
