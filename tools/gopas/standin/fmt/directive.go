package fmt

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// underlying gives a value of a named basic type that basic type. The translator writes its body.
func underlying(x any) any

// directive is what follows a percent sign.
type directive struct {
	flags string
	width int
	verb  byte
}

func parse(format string, nextArg func() any) (d directive, rest string) {
	rest = strings.TrimLeft(format, "-+#0")
	d.flags = format[:len(format)-len(rest)]
	if rest[0] == '*' {
		if d.width, rest = nextArg().(int), rest[1:]; d.width < 0 {
			d.flags, d.width = d.flags+"-", -d.width
		}
	}
	for ; '0' <= rest[0] && rest[0] <= '9'; rest = rest[1:] {
		d.width = 10*d.width + int(rest[0]-'0')
	}
	d.verb = rest[0]
	return d, rest[1:]
}

func (d directive) has(flag string) bool { return strings.Contains(d.flags, flag) }

func (d directive) apply(arg any) string {
	text := d.text(arg)
	missing := max(0, d.width-utf8.RuneCountInString(text))
	switch {
	case d.has("-"):
		return text + strings.Repeat(" ", missing)
	case d.has("0"):
		return strings.Repeat("0", missing) + text
	}
	return strings.Repeat(" ", missing) + text
}

func (d directive) text(arg any) string {
	if strings.IndexByte("svwqxX", d.verb) >= 0 {
		switch arg := arg.(type) {
		case error:
			return d.string(arg.Error())
		case Stringer:
			return d.string(arg.String())
		}
	}
	switch arg := underlying(arg).(type) {
	case nil:
		return "<nil>"
	case string:
		return d.string(arg)
	case bool:
		return strconv.FormatBool(arg)
	case float32:
		return d.float(float64(arg), 32)
	case float64:
		return d.float(arg, 64)
	case int:
		return integer(d, arg)
	case int8:
		return integer(d, arg)
	case int16:
		return integer(d, arg)
	case int32:
		return integer(d, arg)
	case int64:
		return integer(d, arg)
	case uint:
		return integer(d, arg)
	case uint8:
		return integer(d, arg)
	case uint16:
		return integer(d, arg)
	case uint32:
		return integer(d, arg)
	case uint64:
		return integer(d, arg)
	case uintptr:
		return integer(d, arg)
	}
	panic("fmt: formatting a composite value is outside the subset")
}

func (d directive) string(s string) string {
	switch {
	case d.verb == 'q' && d.has("#") && strconv.CanBackquote(s):
		return "`" + s + "`"
	case d.verb == 'q' && d.has("+"):
		return strconv.QuoteToASCII(s)
	case d.verb == 'q':
		return strconv.Quote(s)
	case d.verb == 'x' || d.verb == 'X':
		digits := ""
		for _, b := range []byte(s) {
			digits += integer(directive{"0", 2, d.verb}, b)
		}
		return digits
	}
	return s
}

func (d directive) float(f float64, bits int) string {
	if d.verb != 'v' {
		panic("fmt: a float takes only %v in the subset")
	}
	return strconv.FormatFloat(f, 'g', -1, bits)
}

type integers interface {
	int | int8 | int16 | int32 | int64 | uint | uint8 | uint16 | uint32 | uint64 | uintptr
}

func integer[T integers](d directive, n T) string {
	magnitude, sign, base, prefix := uint64(n), "", 10, ""
	if n < 0 {
		magnitude, sign = -magnitude, "-"
	} else if d.has("+") && d.verb != 'v' {
		sign = "+"
	}
	switch d.verb {
	case 'c':
		return string(rune(n))
	case 'q':
		return strconv.QuoteRune(rune(n))
	case 'b':
		base, prefix = 2, "0b"
	case 'o':
		base, prefix = 8, "0"
	case 'x', 'X':
		base, prefix = 16, "0x"
	}
	digits := strconv.FormatUint(magnitude, base)
	if d.has("0") && !d.has("-") {
		digits = strings.Repeat("0", max(0, d.width-len(sign)-len(digits))) + digits
	}
	if d.has("#") && !(base == 8 && digits[0] == '0') {
		digits = prefix + digits
	}
	if d.verb == 'X' {
		digits = strings.ToUpper(digits)
	}
	return sign + digits
}
