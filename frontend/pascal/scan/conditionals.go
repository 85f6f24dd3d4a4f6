package scan

import "pxx/frontend/source"

// Conditional compilation. A branch that does not count is skipped without making tokens.

// condition is an open {$if}.
type condition struct {
	pos     source.Pos
	taken   bool // one of its branches has been compiled
	sawElse bool
}

func (s *Scanner) conditional(name string, d *directiveText) {
	for s.Conditionals++; !s.enterBranch(name, d); {
		name, d = s.skipBranch()
	}
}

// enterBranch carries out a conditional directive, and reports whether the text after it counts.
func (s *Scanner) enterBranch(name string, d *directiveText) bool {
	if opensCondition(name) {
		holds := s.holds(name, d)
		s.conditions = append(s.conditions, condition{pos: d.pos, taken: holds})
		return holds
	}
	last := len(s.conditions) - 1
	if last < 0 {
		s.log.Fatalf(d.pos, "{$%s} without {$if}", name)
	}
	if closesCondition(name) {
		s.conditions = s.conditions[:last]
		return true
	}
	c := &s.conditions[last]
	if c.sawElse {
		s.log.Fatalf(d.pos, "{$%s} after {$else}", name)
	}
	c.sawElse = name == "else"
	if c.taken {
		return false
	}
	c.taken = c.sawElse || s.holds("if", d)
	return c.taken
}

func opensCondition(name string) bool {
	return name == "if" || name == "ifdef" || name == "ifndef" || name == "ifopt"
}

func closesCondition(name string) bool { return name == "endif" || name == "ifend" }

func (s *Scanner) holds(name string, d *directiveText) bool {
	switch name {
	case "if":
		return s.evaluate(d)
	case "ifopt":
		return s.switches.Has(s.switchNamed(d.word())) == s.onOrOff(d, true)
	}
	symbol := d.word()
	if symbol == "" {
		s.log.Errorf(d.pos, "expected a name after $%s", name)
	}
	_, defined := s.defines[symbol]
	return defined == (name == "ifdef")
}

// skipBranch passes over text up to the next directive that belongs to the innermost condition.
func (s *Scanner) skipBranch() (string, *directiveText) {
	for depth := 0; ; {
		switch c := s.peek(0); {
		case s.at == len(s.text):
			if !s.resume() {
				s.checkConditionsClosed()
			}
		case c == '\'':
			s.skipQuoted()
		case c == '/' && s.peek(1) == '/':
			s.skipLine()
		case c == '{' || c == '(' && s.peek(1) == '*':
			text, isDirective := s.comment()
			if !isDirective {
				continue
			}
			d := newDirectiveText(text)
			switch name := s.directiveName(d); {
			case opensCondition(name):
				depth++
			case depth == 0 && (closesCondition(name) || name == "else" || name == "elseif"):
				return name, d
			case closesCondition(name):
				depth--
			}
		default:
			s.at++
		}
	}
}

func (s *Scanner) checkConditionsClosed() {
	if n := len(s.conditions); n > 0 {
		s.log.Fatalf(s.conditions[n-1].pos, "this conditional has no {$endif}")
	}
}
