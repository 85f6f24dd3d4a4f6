package check

import (
	"pxx/frontend/pascal/sem"
	"pxx/frontend/source"
)

// Limits, far above what real code needs, that keep any input from taking long. docs/dialect.md lists them.
const (
	maxTypeParams = 16
	// maxInstanceDepth is how long a chain of specializations may be, each caused by the last.
	maxInstanceDepth = 64
	// maxListed bounds the lists that are searched for each new entry: the specializations of a generic, the overloads of a
	// name, a routine's parameters, the labels of a string case, the inline variables of a block, and a type's ancestors.
	// It also bounds the arguments of Concat, each of which makes the tree deeper.
	maxListed = 4096
	// maxParts bounds the fields and array levels inside one type.
	maxParts = 1 << 16
	// maxFinallyDepth bounds try statements inside finally parts, whose code is repeated for each way out.
	maxFinallyDepth = 8
	maxTextSize     = 16 << 20
	maxInitialSize  = 256 << 20
)

func (c *checker) limitList(count int, pos source.Pos, what string) {
	if count > maxListed {
		c.log.Fatalf(pos, "there are more than %d %s", maxListed, what)
	}
}

// addParts counts those of a field or an element among the parts of t.
func (c *checker) addParts(t, inner *sem.Type) {
	t.Parts++
	if inner.Kind != sem.Class {
		t.Parts += inner.Parts
	}
	if t.Parts > maxParts {
		c.log.Fatalf(c.pos, "this type has more than %d fields and array levels in all", maxParts)
	}
}
