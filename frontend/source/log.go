package source

import (
	"cmp"
	"fmt"
	"slices"
)

// Severity says how bad a diagnostic is.
type Severity uint8

const (
	Error Severity = iota
	Warning
	Note
)

func (s Severity) String() string { return [...]string{"error", "warning", "note"}[s] }

// Diagnostic is one message. It points at Pos, within a span that runs from one token to another.
type Diagnostic struct {
	Severity    Severity
	Pos         Pos
	First, Last Pos
	Code        string // the name by which a warning can be turned off
	Message     string
	Notes       []Diagnostic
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
	dropped  bool // the last error or warning was not kept, and neither are its notes
}

// Report keeps one diagnostic for each place: a second is a consequence of the
// first, or the same fault in another instance of a generic.
func (l *Log) Report(severity Severity, pos Pos, code, message string) {
	if severity == Warning && l.WarningsAreErrors {
		severity = Error
	}
	l.dropped = l.Muted > 0 || l.reported[pos] && (severity == Warning || l.Errors > 0) || severity == Warning && l.HideWarnings
	if l.dropped {
		return
	}
	if l.reported == nil {
		l.reported = map[Pos]bool{}
	}
	l.reported[pos] = pos != NoPos
	l.Diagnostics = append(l.Diagnostics, Diagnostic{Severity: severity, Pos: pos, First: pos, Last: pos, Code: code, Message: message})
	if severity == Error {
		l.Errors++
		if l.Errors == MaxErrors {
			l.Notef(NoPos, "stopping after %d errors", MaxErrors)
			panic(Abort{})
		}
	}
}

func (l *Log) Errorf(pos Pos, format string, args ...any) {
	l.Report(Error, pos, "", fmt.Sprintf(format, args...))
}

func (l *Log) Warnf(pos Pos, format string, args ...any) {
	l.Report(Warning, pos, "", fmt.Sprintf(format, args...))
}

// Fatalf logs an error and ends the compilation.
func (l *Log) Fatalf(pos Pos, format string, args ...any) {
	l.Muted = 0
	l.Errorf(pos, format, args...)
	panic(Abort{})
}

// WasKept reports whether the last error or warning counts, so that it is worth explaining.
func (l *Log) WasKept() bool { return !l.dropped && len(l.Diagnostics) > 0 }

// Notef adds to the last error or warning.
func (l *Log) Notef(pos Pos, format string, args ...any) {
	if l.WasKept() {
		last := &l.Diagnostics[len(l.Diagnostics)-1]
		last.Notes = append(last.Notes, Diagnostic{Severity: Note, Pos: pos, First: pos, Last: pos, Message: fmt.Sprintf(format, args...)})
	}
}

// Curef ends the last message with the way to put it right.
func (l *Log) Curef(format string, args ...any) {
	if l.WasKept() {
		l.Diagnostics[len(l.Diagnostics)-1].Message += "; " + fmt.Sprintf(format, args...)
	}
}

// Widen makes the last error or warning span the tokens from first to last.
func (l *Log) Widen(first, last Pos) {
	if l.WasKept() {
		d := &l.Diagnostics[len(l.Diagnostics)-1]
		if file := l.Files.At(d.Pos); first <= d.Pos && d.Pos <= last && l.Files.At(first) == file && l.Files.At(last) == file {
			d.First, d.Last = first, last
		}
	}
}

// sorted gives the diagnostics of each file by their places, and with each the way to its include file or macro.
func (l *Log) sorted() []Diagnostic {
	var files []*File
	fileOf := func(d Diagnostic) *File {
		if d.Pos == NoPos {
			return nil
		}
		return l.Files.At(d.Pos)
	}
	list := slices.Clone(l.Diagnostics)
	for i, d := range list {
		file := fileOf(d)
		if !slices.Contains(files, file) {
			files = append(files, file)
		}
		for ; file != nil && file.ReachedFrom != NoPos; file = l.Files.At(file.ReachedFrom) {
			how := Diagnostic{Severity: Note, Pos: file.ReachedFrom, First: file.ReachedFrom, Last: file.ReachedFrom, Message: "in " + file.Name() + ", which is included here"}
			if file.whole != nil {
				how.Message = "in a macro, which is expanded here"
			}
			if !slices.ContainsFunc(list[i].Notes, func(old Diagnostic) bool { return old.Message == how.Message && file.whole == nil }) {
				list[i].Notes = append(slices.Clip(list[i].Notes), how)
			}
		}
	}
	slices.SortStableFunc(list, func(a, b Diagnostic) int {
		return cmp.Or(slices.Index(files, fileOf(a))-slices.Index(files, fileOf(b)), int(a.Pos-b.Pos))
	})
	return list
}
