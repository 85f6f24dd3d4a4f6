package sem

import (
	"fmt"
	"strconv"
	"strings"
)

// String is how a message spells t.
func (t *Type) String() string {
	if t.Name != "" {
		return t.Name
	}
	switch t.Kind {
	case Integer, Boolean, Char, Enum:
		return t.OrdinalText(t.Low) + ".." + t.OrdinalText(t.High)
	case Pointer:
		return "^" + t.Elem.String()
	case ShortString:
		return "string[" + strconv.FormatInt(t.High, 10) + "]"
	case Array:
		return fmt.Sprintf("array[%s..%s] of %s", t.Index.OrdinalText(t.Low), t.Index.OrdinalText(t.High), t.Elem)
	case DynArray, OpenArray:
		if t.Is(OfConst) {
			return "array of const"
		}
		return "array of " + t.Elem.String()
	case Set:
		return "set of " + t.Elem.String()
	case File:
		return "file of " + t.Elem.String()
	case ClassRef:
		return "class of " + t.Elem.String()
	}
	switch {
	case t.Sig == nil:
		return "record"
	case t.Is(OfObject):
		return t.Sig.Text("") + " of object"
	case t.Is(Nested):
		return t.Sig.Text("") + " is nested"
	}
	return t.Sig.Text("")
}

// OrdinalText spells a value of the ordinal type t.
func (t *Type) OrdinalText(bits int64) string {
	for _, literal := range t.Root().Literals {
		if literal.Value.Int == bits {
			return literal.Name.Text
		}
	}
	switch {
	case t.Kind == Char && bits > ' ' && bits < 0x7F:
		return "'" + string(rune(bits)) + "'"
	case t.Kind == Char:
		return "#" + strconv.FormatInt(bits, 10)
	}
	return t.Number(bits).String()
}

// Text spells a heading with the given name, which may be empty.
func (s *Signature) Text(name string) string {
	params := make([]string, len(s.Params))
	for i, p := range s.Params {
		params[i] = [...]string{"", "const ", "constref ", "var ", "out "}[p.Mode] + p.Type.String()
	}
	if name != "" {
		name = " " + name
	}
	if len(params) > 0 {
		name += "(" + strings.Join(params, "; ") + ")"
	}
	text := "procedure" + name
	if s.Result != nil {
		text = "function" + name + ": " + s.Result.String()
	}
	if s.Convention != "" && s.Convention != "register" {
		return text + "; " + s.Convention
	} else if s.CDecl {
		return text + "; cdecl"
	}
	return text
}
