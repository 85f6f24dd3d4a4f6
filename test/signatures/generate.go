// Package signatures makes random functions, and a caller for each, in C and
// in Pascal. Either side can then be built by another compiler: a calling
// convention is right only if the two agree.
package signatures

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
)

// scalar is a type under its names in both languages.
type scalar struct {
	c, pascal       string
	bits            int
	signed, isFloat bool
}

var scalars = []scalar{
	{"int", "LongInt", 32, true, false},
	{"double", "Double", 64, true, true},
	{"signed char", "ShortInt", 8, true, false},
	{"unsigned char", "Byte", 8, false, false},
	{"_Bool", "Boolean", 1, false, false},
	{"short", "SmallInt", 16, true, false},
	{"unsigned short", "Word", 16, false, false},
	{"unsigned", "LongWord", 32, false, false},
	{"long long", "Int64", 64, true, false},
	{"unsigned long long", "QWord", 64, false, false},
	{"void *", "Pointer", 32, false, false},
	{"float", "Single", 32, true, true},
	{"long double", "", 80, true, true},
}

// promoted is what a scalar becomes in a variadic tail.
func (s *scalar) promoted() *scalar {
	switch {
	case s.isFloat && s.bits == 32:
		return &scalars[1]
	case s.bits < 32:
		return &scalars[0]
	}
	return s
}

// shape is a scalar, a struct, or as a field an array of either.
type shape struct {
	scalar *scalar
	name   string
	fields []shape
	length int

	packed, union bool // only a union's first field is given a value
	aligned       int  // by an attribute of the struct, if not 0
	width         int  // of a bit-field
}

// leaf is one scalar inside a value, and the number that it holds.
type leaf struct {
	path   string
	scalar *scalar
	number string
}

type value struct {
	shape
	leaves []leaf
}

type function struct {
	id          int
	named, tail []value
	result      *value
	variadic    bool
	// The callee hands its list to a function on the caller's side; a Pascal caller builds the tail at run time.
	forwards, spreads bool
}

// Set is some functions and the structs that they use.
type Set struct {
	structs   []shape
	functions []function

	random   *rand.Rand
	inPascal bool
	maxAlign int
	floats   float64 // the share of floats in the current function
}

// New makes count functions. For Pascal it leaves out long double and bit-fields.
func New(seed uint64, count int, inPascal bool) *Set {
	s := &Set{random: rand.New(rand.NewPCG(seed, 0)), inPascal: inPascal}
	for id := range count {
		// Lopsided lists fill one bank of registers while the other has room.
		s.floats = []float64{0.05, 0.4, 0.9}[id%3]
		f := function{id: id, variadic: s.random.IntN(4) > 0, forwards: s.random.IntN(4) == 0, spreads: s.random.IntN(4) == 0}
		// With more alignment in a variadic call, gcc disagrees with itself on xtensa and crashes on x86_64.
		if s.maxAlign = 16; f.variadic {
			s.maxAlign = 8
		}
		f.named = s.values(1 + s.random.IntN(1+s.random.IntN(18)))
		if f.variadic {
			f.tail = s.values(s.random.IntN(16))
			// C leaves va_start undefined after a parameter that would be promoted.
			if last := &f.named[len(f.named)-1]; last.scalar != nil {
				*last = s.value(shape{scalar: last.scalar.promoted()})
			}
		}
		if s.random.IntN(6) > 0 {
			f.result = &s.values(1)[0]
		}
		s.functions = append(s.functions, f)
	}
	return s
}

func (s *Set) values(count int) []value {
	list := make([]value, count)
	for i := range list {
		list[i] = s.value(s.shape(2, 0.3))
	}
	return list
}

func (s *Set) shape(depth int, structs float64) shape {
	if depth == 0 || s.random.Float64() >= structs {
		return shape{scalar: s.scalar()}
	}
	t := shape{packed: s.random.IntN(12) == 0, union: s.random.IntN(8) == 0}
	if !s.inPascal && s.random.IntN(12) == 0 {
		t.aligned = min(8<<s.random.IntN(2), s.maxAlign)
	}
	for range 1 + s.random.IntN(1+s.random.IntN(5)) {
		field := s.shape(depth-1, 0.1)
		if s.random.IntN(6) == 0 {
			field.length = 1 + s.random.IntN(4)
		} else if k := field.scalar; !s.inPascal && k != nil && !k.isFloat && k.c != "void *" && s.random.IntN(8) == 0 {
			field.width = 1 + s.random.IntN(k.bits)
		}
		t.fields = append(t.fields, field)
	}
	t.union = t.union && (s.maxAlign == 16 || !t.holdsLongDouble())
	t.name = fmt.Sprint("S", len(s.structs))
	s.structs = append(s.structs, t)
	return t
}

func (t shape) holdsLongDouble() bool {
	return t.scalar != nil && t.scalar.bits > 64 || slices.ContainsFunc(t.fields, shape.holdsLongDouble)
}

func (s *Set) scalar() *scalar {
	for wantsFloat := s.random.Float64() < s.floats; ; {
		t := &scalars[s.random.IntN(len(scalars))]
		if t.isFloat == wantsFloat && (t.pascal != "" || !s.inPascal && s.random.IntN(4) == 0) {
			return t
		}
	}
}

func (s *Set) value(t shape) value { return value{t, s.leaves(t, "")} }

func (s *Set) leaves(t shape, path string) (list []leaf) {
	for i := range t.length {
		element := t
		element.length = 0
		list = append(list, s.leaves(element, fmt.Sprintf("%s[%d]", path, i))...)
	}
	if t.length > 0 {
		return list
	}
	if t.scalar != nil {
		return []leaf{{path, t.scalar, s.number(t.scalar, cmp.Or(t.width, t.scalar.bits))}}
	}
	for i, field := range t.fields {
		if i == 0 || !t.union {
			list = append(list, s.leaves(field, fmt.Sprintf("%s.f%d", path, i))...)
		}
	}
	return list
}

// number fills all the bits of an integer, and is exact in any float.
func (s *Set) number(t *scalar, width int) string {
	switch bits := s.random.Uint64(); {
	case t.isFloat:
		return fmt.Sprintf("%.2f", float64(int16(bits))/4)
	case t.signed:
		return fmt.Sprint(int64(bits|1) >> (64 - width))
	default:
		return fmt.Sprint(bits >> (64 - width))
	}
}
