package scan

import (
	"maps"
	"slices"
	"strconv"

	"pxx/frontend/pascal/dialect"
)

// The directives of mode macpas.

// macNames are the directives of mode macpas that have other names elsewhere.
var macNames = map[string]string{
	"ifc": "if", "elsec": "else", "elifc": "elseif", "endc": "endif", "errorc": "error", "definec": "define", "undefc": "undef",
}

// directiveName reads the name of a directive.
func (s *Scanner) directiveName(d *directiveText) string {
	name := d.word()
	if s.switches.Has(dialect.Mac) && macNames[name] != "" {
		return macNames[name]
	}
	return name
}

// switchNamed is dialect.LocalSwitch, but for the letters that mean something else on the Macintosh.
func (s *Scanner) switchNamed(name string) dialect.Flags {
	switch isMac := s.switches.Has(dialect.Mac); {
	case isMac && name == "j":
		return dialect.ExternalVariables
	case isMac && name == "z":
		return dialect.PublicNames
	}
	return dialect.LocalSwitch(name)
}

// setVariable is {$setc Name := Value}.
func (s *Scanner) setVariable(d *directiveText) {
	name := d.word()
	if !d.accept(":=") && !d.accept("=") {
		s.log.Fatalf(d.pos, "expected ':=' in this directive")
	}
	v := s.expression(d)
	text := strconv.FormatInt(v.Int, 10)
	if v.Kind == Boolean {
		text = strconv.FormatBool(v.Int != 0)
	} else if v.Kind == String {
		s.log.Fatalf(d.pos, "expected a number or a Boolean in this directive")
	}
	s.ownDefines()[name] = text
}

// Exports gives the symbols that a unit passes on to its users, when its interface has been read.
func (s *Scanner) Exports() map[string]string {
	if !s.switches.Has(dialect.Mac) {
		return nil
	}
	return maps.Clone(s.defines)
}

// Import takes the symbols of a used unit.
func (s *Scanner) Import(symbols map[string]string) {
	if symbols != nil && s.switches.Has(dialect.Mac) {
		for _, name := range slices.Sorted(maps.Keys(symbols)) {
			s.ownDefines()[name] = symbols[name]
		}
	}
}
