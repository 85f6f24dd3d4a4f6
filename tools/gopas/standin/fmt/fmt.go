// Package fmt stands in for Go's. It formats basic values, errors and Stringers, with the directives that the
// translator lets through.
package fmt

import (
	"io"
	"os"
	"strings"
)

// Stringer is a value that can describe itself.
type Stringer interface{ String() string }

func Sprintf(format string, args ...any) string {
	var out strings.Builder
	next := func() (arg any) {
		arg, args = args[0], args[1:]
		return arg
	}
	for {
		text, rest, found := strings.Cut(format, "%")
		if out.WriteString(text); !found {
			return out.String()
		}
		var d directive
		if d, format = parse(rest, next); d.verb == '%' {
			out.WriteByte('%')
		} else {
			out.WriteString(d.apply(next()))
		}
	}
}

// Sprint puts a space between two operands if neither is a string.
func Sprint(args ...any) (text string) {
	wasString := true
	for _, arg := range args {
		_, isString := underlying(arg).(string)
		if !isString && !wasString {
			text += " "
		}
		text, wasString = text+directive{verb: 'v'}.apply(arg), isString
	}
	return text
}

func Sprintln(args ...any) string {
	var words []string
	for _, arg := range args {
		words = append(words, Sprint(arg))
	}
	return strings.Join(words, " ") + "\n"
}

func Appendf(bytes []byte, format string, args ...any) []byte {
	return append(bytes, Sprintf(format, args...)...)
}

func Fprintf(w io.Writer, format string, args ...any) (int, error) {
	return w.Write(Appendf(nil, format, args...))
}

func Printf(format string, args ...any) (int, error) { return Print(Sprintf(format, args...)) }
func Println(args ...any) (int, error)               { return Print(Sprintln(args...)) }
func Print(args ...any) (int, error)                 { return os.Stdout.WriteString(Sprint(args...)) }

type wrapper struct {
	text    string
	wrapped error
}

func (w *wrapper) Error() string { return w.text }
func (w *wrapper) Unwrap() error { return w.wrapped }

// Errorf wraps the operand of the first %w.
func Errorf(format string, args ...any) error {
	w := &wrapper{text: Sprintf(format, args...)}
	if before, _, wraps := strings.Cut(strings.ReplaceAll(format, "%%", ""), "%w"); wraps {
		w.wrapped, _ = args[strings.Count(before, "%")].(error)
	}
	return w
}
