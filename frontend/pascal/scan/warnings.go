package scan

import (
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/source"
)

// The directives that control warnings.

func (s *Scanner) warn(pos source.Pos, message string) {
	s.switches.Warn(s.log, dialect.OtherWarnings, pos, message)
}

// controlWarning is {$warn NAME STATE}. Most of fpc's names stand for warnings that pxx does not give.
func (s *Scanner) controlWarning(d *directiveText) {
	kind, state := dialect.WarningNamed(d.word()), "on"
	if d.accept("-") {
		state = "off"
	} else if !d.accept("+") {
		state = s.oneOf(d, "on", "off", "error", "default")
	}
	switches := s.change()
	switches.Silenced &^= kind
	switches.Promoted &^= kind
	switch state {
	case "off":
		switches.Silenced |= kind
	case "error":
		switches.Promoted |= kind
	}
}

func (s *Scanner) hush(kinds dialect.Warnings, d *directiveText) {
	switches := s.change()
	switches.Hushed &^= kinds
	if !s.onOrOff(d, true) {
		switches.Hushed |= kinds
	}
}
