package dialect

import (
	"math/bits"
	"slices"
	"strings"

	"pxx/frontend/source"
)

// The kinds of warning, and their names.

// Warnings is a set of the kinds of warning that {$warn} controls.
type Warnings uint8

const (
	Uninitialized Warnings = 1 << iota
	NoResult
	Unused
	Unreachable
	AbstractInstance
	OutOfRange
	OtherWarnings
	AllWarnings = OtherWarnings<<1 - 1
)

// warningNames has, for each kind, its own name and then fpc's names and numbers.
var warningNames = [...]string{
	"uninitialized use_before_def 5036 5037 5057 5058",
	"no_retval 5033 5059 5060 5093 5094",
	"unused 5025 5028",
	"unreachable 6018",
	"constructing_abstract 4046 4122",
	"bounds_error 4110",
}

// WarningNamed gives 0 for a name that stands for no warning of pxx.
func WarningNamed(name string) Warnings {
	for i, names := range warningNames {
		if slices.Contains(strings.Fields(names), name) {
			return 1 << i
		}
	}
	return 0
}

// Name is that of one kind.
func (w Warnings) Name() string {
	if w == OtherWarnings {
		return ""
	}
	return strings.Fields(warningNames[bits.TrailingZeros8(uint8(w))])[0]
}

// Warns reports whether a kind of warning is wanted.
func (s *Switches) Warns(kind Warnings) bool { return (s.Silenced|s.Hushed)&kind == 0 }

// Warn logs a warning, as the switches say.
func (s *Switches) Warn(log *source.Log, kind Warnings, pos source.Pos, message string) {
	severity := source.Warning
	if s.Promoted&kind != 0 {
		severity = source.Error
	} else if !s.Warns(kind) {
		return
	}
	log.Report(severity, pos, kind.Name(), message)
}
