package gopas

import (
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"strconv"
	"strings"
)

func boolean(b bool) string {
	if b {
		return "True"
	}
	return "False"
}

func integer(n int64) string {
	switch {
	case n == math.MinInt64:
		return "Low(Int64)"
	case n < 0:
		return fmt.Sprintf("(%d)", n)
	}
	return strconv.FormatInt(n, 10)
}

// constant spells a value that go/types has folded. A float goes as its bits, so that no compiler has to round it.
func (t *translator) constant(exact constant.Value, typ types.Type) string {
	switch name := t.typeName(typ); name {
	case "Boolean":
		return boolean(constant.BoolVal(exact))
	case "GoString":
		return t.text(constant.StringVal(exact))
	case "Single":
		f, _ := constant.Float32Val(exact)
		return fmt.Sprintf("math_Float32frombits($%x)", math.Float32bits(f))
	case "Double":
		f, _ := constant.Float64Val(exact)
		return fmt.Sprintf("math_Float64frombits(QWord($%x))", math.Float64bits(f))
	case "QWord":
		return "QWord(" + constant.ToInt(exact).ExactString() + ")"
	}
	if !is(typ, types.IsInteger) {
		refuse(token.NoPos, "a constant of type %s is outside the subset", typ)
	}
	n, _ := constant.Int64Val(constant.ToInt(exact))
	return integer(n)
}

// text gives the typed constant that holds a string, named after its first words.
func (t *translator) text(s string) string {
	const shown = 24
	if t.texts[s] == "" {
		words := strings.FieldsFunc(s[:min(len(s), shown)], func(r rune) bool {
			return !('a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9')
		})
		if len(words) == 0 {
			words = []string{"x"}
		}
		t.texts[s] = t.names.fresh("Text_" + strings.Join(words, "_"))
		t.data = append(t.data, "const "+t.texts[s]+": GoString = "+staticString(s)+";")
	}
	return t.texts[s]
}

func staticString(s string) string {
	if s == "" {
		return "(data: nil; len: 0)"
	}
	var quoted strings.Builder
	open := false
	for _, b := range []byte(s) {
		if printable := ' ' <= b && b <= '~' && b != '\''; printable != open {
			quoted.WriteByte('\'')
			open = printable
		}
		if open {
			quoted.WriteByte(b)
		} else {
			fmt.Fprintf(&quoted, "#%d", b)
		}
	}
	if open {
		quoted.WriteByte('\'')
	}
	return fmt.Sprintf("(data: %s; len: %d)", &quoted, len(s))
}
