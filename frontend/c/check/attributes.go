package check

import (
	"strings"

	"pxx/frontend/c/preprocess"
	"pxx/frontend/c/sem"
	"pxx/frontend/format"
	"pxx/frontend/source"
)

// Attributes are those of an object, and those that act when it is declared.
type Attributes struct {
	sem.Attributes
	Cleanup *sem.Expr
	mode    string
	vector  int64  // the size
	foreign string // the convention of a function or of what points to one
}

// maxAlign is the greatest alignment that may be asked for.
const maxAlign = 1 << 16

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
	case "common":
		return sem.Common
	case "ms_struct":
		return sem.MicrosoftLayout
	case "gcc_struct":
		return sem.GCCLayout
	}
	return 0
}

// TakesExpressions reports whether an attribute's arguments are expressions that matter.
func TakesExpressions(name string) bool {
	switch attributeName(name) {
	case "aligned", "alias", "constructor", "destructor", "cleanup", "vector_size", "format", "visibility", "section", "regparm", "pcs",
		"scalar_storage_order", "optimize", "target":
		return true
	}
	return false
}

// TakesWord reports whether an attribute's first argument is a word that needs no declaration.
func TakesWord(name string) bool {
	return attributeName(name) == "mode" || attributeName(name) == "format"
}

const (
	// harmlessAttributes say nothing that a correct program depends on. Any that gcc does not know is taken so too.
	harmlessAttributes = `always_inline const pure malloc nothrow leaf nonnull returns_nonnull unused used hot
	deprecated fallthrough warn_unused_result may_alias sentinel format_arg alloc_size`
	// lackingForDefinitions change where a definition lies, or how it is entered. Others can still use it.
	lackingForDefinitions = `section noinit persistent no_reorder interrupt isr naked symver patchable_function_entry
	ms_hook_prologue force_align_arg_pointer`
	// lackingAttributes change a type, or what a name stands for.
	lackingAttributes = `ifunc weakref copy scalar_storage_order hardbool address_space ext_vector_type neon_vector_type
	arm_sve_vector_bits riscv_rvv_vector_bits target_version`
)

// HasAttribute answers __has_attribute.
func HasAttribute(name string) bool {
	name = attributeName(name)
	return attributeFlag(name) != 0 || hasWord("aligned alias cleanup visibility", name) || TakesWord(name) || hasWord(harmlessAttributes, name)
}

// Attribute adds name(word, args) to a. One that changes layout, placement or convention is followed or refused.
func (c *Checker) Attribute(a *Attributes, name, word string, args []*sem.Expr, pos source.Pos) {
	name, word = attributeName(name), attributeName(word)
	a.Flags |= attributeFlag(name)
	switch {
	case name == "mode":
		a.mode = word
	case len(args) > 0 && c.asksForDefault(name, args[0]):
	case hasWord(lackingAttributes, name):
		c.log.Errorf(pos, "the attribute %s is not supported", name)
	case hasWord(lackingForDefinitions, name) && (name != "force_align_arg_pointer" || c.Facts.Name == "i386"):
		a.Refusal = &source.Diagnostic{Pos: pos, Message: "the attribute " + name + " is not supported"}
	case hasWord(c.Facts.Conventions, name):
		a.foreign = name
	case name == "aligned" && len(args) == 0:
		a.Align = max(a.Align, c.Facts.MaxAlign)
	case name == "constructor":
		a.Starts = c.priority(args)
	case name == "destructor":
		a.Stops = c.priority(args)
	case len(args) == 0:
	case name == "aligned":
		c.AlignAs(a, args[0])
	case name == "alias":
		a.Alias = c.Text(args[0])
	case name == "cleanup":
		a.Cleanup = args[0]
	case name == "vector_size":
		a.vector = c.Constant(args[0])
	case name == "visibility":
		a.Flags |= Visibility(c.Text(args[0]))
	case name == "optimize" || name == "target":
		for _, arg := range args {
			if arg.IsString() && preprocess.ChangesMeaning(c.Text(arg)) {
				a.Refusal = &source.Diagnostic{Pos: arg.Pos, Message: "this option of the attribute " + name + " is not supported"}
			}
		}
	case name == "format" && len(args) == 2 && c.Constant(args[0]) > 0 && c.Constant(args[1]) > 0:
		word = strings.TrimPrefix(word, "gnu_")
		if word == "printf" {
			a.Format = format.Function{Kind: format.Printf, Format: int(c.Constant(args[0]) - 1)}
		} else if word == "scanf" {
			a.Format = format.Function{Kind: format.Scanf, Format: int(c.Constant(args[0]) - 1)}
		}
	}
}

// asksForDefault reports whether an attribute with this argument changes nothing.
func (c *Checker) asksForDefault(name string, arg *sem.Expr) bool {
	switch name {
	case "regparm":
		return c.Constant(arg) == 0
	case "pcs":
		return c.Text(arg) == "aapcs-vfp"
	case "scalar_storage_order":
		return c.Text(arg) == "little-endian"
	case "section":
		return hasWord(".text .data .rodata .bss", c.Text(arg))
	}
	return false
}

// priority is never 0, which stands for none.
func (c *Checker) priority(args []*sem.Expr) int64 {
	if len(args) == 0 {
		return sem.DefaultPriority
	}
	n := c.Constant(args[0])
	if n < 0 || n > sem.DefaultPriority {
		c.log.Errorf(args[0].Pos, "a priority must be from 0 to %d", sem.DefaultPriority)
	}
	return max(n, 1)
}

// Visibility is the flag for a word of the attribute or the pragma, or 0 for "".
func Visibility(word string) sem.Flags {
	switch word {
	case "":
		return 0
	case "hidden", "internal":
		return sem.Hidden
	}
	return sem.Visible
}

// Refuse reports what cannot be translated about a definition.
func (c *Checker) Refuse(a *sem.Attributes) {
	if a.Refusal != nil {
		c.log.Errorf(a.Refusal.Pos, "%s", a.Refusal.Message)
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

// Attributed applies the attributes that make the type of the specifiers another one.
func (c *Checker) Attributed(t *sem.Type, a *Attributes, isDerived bool, pos source.Pos) *sem.Type {
	if a.vector == 8 && t.IsInteger() {
		return sem.NewExotic("a vector type", 8, c.Basic[sem.LongLong].Align())
	}
	if a.vector > 0 {
		return sem.NewExotic("a vector type", a.vector, min(a.vector&-a.vector, c.Facts.MaxVectorAlign))
	}
	if a.mode == "" {
		return t
	}
	word, wide := c.SizeT.Size(), c.Facts.LongDoubleSize
	size := map[string]int64{
		"QI": 1, "byte": 1, "HI": 2, "SI": 4, "DI": 8, "TI": 16, "word": word, "pointer": word, "unwind_word": word,
		"HF": 2, "SF": 4, "DF": 8, "XF": wide, "TF": 16, "HC": 4, "SC": 8, "DC": 16, "XC": 2 * wide, "TC": 32,
	}
	switch n, last := size[a.mode], a.mode[len(a.mode)-1]; {
	case n == 0 || isDerived || t.Kind != sem.Exotic && (t.IsInteger() == (last == 'F' || last == 'C') || !t.IsArithmetic()):
		c.log.Errorf(pos, "the mode %s is not supported for this type", a.mode)
		return c.Basic[sem.Bad]
	case t.IsInteger() && n <= 8:
		return c.Integer(n, t.Signed).Qualified(t.Qualifiers)
	case a.mode == "SF":
		return c.Basic[sem.Float].Qualified(t.Qualifiers)
	case a.mode == "DF":
		return c.Basic[sem.Double].Qualified(t.Qualifiers)
	case a.mode == "XF":
		return c.Basic[sem.LongDouble].Qualified(t.Qualifiers)
	case a.mode == "DC":
		return sem.NewExotic("the mode DC", n, c.Basic[sem.Double].Align())
	case last == 'C':
		return sem.NewExotic("the mode "+a.mode, n, n/2&-(n/2))
	default:
		return sem.NewExotic("the mode "+a.mode, n, n)
	}
}

// Conventional gives the functions in a declared type the convention of its attributes.
func (c *Checker) Conventional(t *sem.Type, a *Attributes) {
	for ; a.foreign != "" && t != nil; t = t.Elem {
		if t.Kind == sem.Function {
			t.Foreign = a.foreign
		}
	}
}
