package sem

import (
	"strconv"
	"strings"
)

// String spells t as in a cast.
func (t *Type) String() string { return strings.TrimSpace(t.declare("")) }

func (q Qualifiers) String() (text string) {
	for i, word := range [...]string{"const ", "volatile ", "_Atomic "} {
		if q&(1<<i) != 0 {
			text += word
		}
	}
	return text
}

func (t *Type) declare(declarator string) string {
	switch t.Kind {
	case Pointer:
		declarator = "*" + t.Qualifiers.String() + declarator
		if t.Elem.Kind == Array || t.Elem.Kind == Function {
			declarator = "(" + declarator + ")"
		}
		return t.Elem.declare(declarator)
	case Array:
		if t.Len == Unknown {
			return t.Elem.declare(declarator + "[]")
		}
		return t.Elem.declare(declarator + "[" + strconv.FormatInt(t.Len, 10) + "]")
	case Function:
		return t.Elem.declare(declarator + "(" + t.paramText() + ")")
	}
	return t.Qualifiers.String() + t.baseName() + " " + declarator
}

func (t *Type) paramText() string {
	var params []string
	for _, param := range t.Params {
		params = append(params, param.Type.String())
	}
	if t.Variadic {
		params = append(params, "...")
	}
	if t.Prototyped && len(params) == 0 {
		return "void"
	}
	return strings.Join(params, ", ")
}

func (t *Type) baseName() string {
	if t.Name != "" {
		return t.Name
	}
	keyword := "enum "
	if t.Kind == Struct {
		keyword = "struct "
	} else if t.Kind == Union {
		keyword = "union "
	}
	if t.Record.Tag == nil {
		return keyword + "<anonymous>"
	}
	return keyword + t.Record.Tag.Text
}
