package source

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Severity says how bad a diagnostic is.
type Severity uint8

const (
	Error Severity = iota
	Warning
	Note // belongs to the diagnostic before it
)

func (s Severity) String() string { return [...]string{"error", "warning", "note"}[s] }

// Diagnostic is one message.
type Diagnostic struct {
	Severity Severity
	Pos      Pos
	Message  string
}

// MaxErrors is the number of errors after which a compilation stops.
const MaxErrors = 50

// Abort is the value of the panic that ends a compilation after its error has been logged.
type Abort struct{}

// Log collects diagnostics.
type Log struct {
	Files       Files
	Diagnostics []Diagnostic
	Errors      int

	HideWarnings, WarningsAreErrors bool

	// Muted is above zero during a rehearsal, whose findings do not count.
	Muted int

	reported map[Pos]bool
	dropped  bool // the last error or warning was a repeat, and so are its notes
}

// add keeps one diagnostic for each place: a second is a consequence of the
// first, or the same fault in another instance of a generic.
func (l *Log) add(severity Severity, pos Pos, message string) {
	if l.Muted > 0 {
		return
	}
	if severity == Warning && l.WarningsAreErrors {
		severity = Error
	}
	if severity != Note {
		if l.reported == nil {
			l.reported = map[Pos]bool{}
		}
		l.dropped = l.reported[pos] && (severity == Warning || l.Errors > 0) || severity == Warning && l.HideWarnings
		l.reported[pos] = pos != NoPos
	}
	if l.dropped {
		return
	}
	l.Diagnostics = append(l.Diagnostics, Diagnostic{severity, pos, message})
	if severity == Error {
		if l.Errors++; l.Errors == MaxErrors {
			panic(Abort{})
		}
	}
}

func (l *Log) Errorf(pos Pos, format string, args ...any) {
	l.add(Error, pos, fmt.Sprintf(format, args...))
}
func (l *Log) Warnf(pos Pos, format string, args ...any) {
	l.add(Warning, pos, fmt.Sprintf(format, args...))
}
func (l *Log) Notef(pos Pos, format string, args ...any) {
	l.add(Note, pos, fmt.Sprintf(format, args...))
}

// Fatalf logs an error and ends the compilation.
func (l *Log) Fatalf(pos Pos, format string, args ...any) {
	l.Muted = 0
	l.Errorf(pos, format, args...)
	panic(Abort{})
}

// String gives each diagnostic with its source line and a caret.
func (l *Log) String() string {
	var text strings.Builder
	for _, d := range l.Diagnostics {
		if d.Pos == NoPos {
			text.WriteString(fmt.Sprintf("pxx: %s: %s\n", d.Severity, d.Message))
			continue
		}
		file := l.Files.At(d.Pos)
		number, line, offset := file.Line(d.Pos)
		column := 1 + utf8.RuneCountInString(line[:offset])
		text.WriteString(fmt.Sprintf("%s:%d:%d: %s: %s\n", file.Path, number, column, d.Severity, d.Message))
		text.WriteString(excerpt(line, offset))
	}
	return text.String()
}

// excerpt shows the part of a line around an offset, and a caret under that.
func excerpt(line string, offset int) string {
	const context = 120
	start := max(0, offset-context)
	visible := strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' {
			return '?'
		}
		return r
	}, line[start:min(len(line), offset+context)])
	indent := strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, line[start:offset])
	return visible + "\n" + indent + "^\n"
}
