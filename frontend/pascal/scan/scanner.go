// Package scan turns Pascal source into tokens, on demand. It carries out
// directives as it meets them, so the parser sees only the text that counts.
package scan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/token"
	"pxx/frontend/source"
)

const (
	// MaxNesting is how deep include files and macros may nest.
	MaxNesting = 64
	// MaxExpansion is how much text the macros of one unit may expand to.
	MaxExpansion = 4 << 20
	// MaxIncludes is how often one unit may include a file.
	MaxIncludes = 10000
)

// Config is what all scanners of a compilation share.
type Config struct {
	Log      *source.Log
	Names    *token.Names
	Switches dialect.Switches
	// Generics has the names of all generics so far, by which the parser tells type arguments from comparisons.
	Generics map[string]bool
	// Defines maps each defined symbol, in lower case, to its value, which is mostly empty.
	// The bundled libraries do not see those of the command line.
	Defines, LibraryDefines map[string]string
	// Doubtful has the names in the declarations that could not be parsed. Nothing that is missing under one is reported.
	Doubtful map[string]bool
	// Include finds a file that unit includes at pos, looking in dirs too. It logs an error and gives nil if there is none.
	Include func(name string, pos source.Pos, unit *source.File, dirs []string) *source.File
	// ListFolder gives the names in a folder, for wildcards in a search path.
	ListFolder func(dir string) []string
	// Surroundings answers {$I %DATE%} and the like.
	Surroundings source.Surroundings
}

// Declarations answers what {$if} asks about the Pascal code before it.
type Declarations interface {
	IsDeclared(name *token.Name, arity int) bool
	// Evaluate gives a constant, or what a function such as SizeOf says of a type.
	Evaluate(function string, name *token.Name, pos source.Pos) (Value, bool)
}

// input is a file, or the piece of one that is a macro's text.
type input struct {
	file  *source.File
	text  string // the file up to where this input ends
	at    int
	macro string // the name of the one that it is the text of
}

// Scanner reads one program or unit.
type Scanner struct {
	input
	Declarations Declarations
	// UnitDirs lists the folders named by {$unitpath}.
	UnitDirs []string
	// Link is called for {$L} and {$linklib}.
	Link func(name string, isLibrary bool, pos source.Pos)
	// NamesResources is set by {$R}.
	NamesResources *bool
	// Routine is the name of the routine that is being read.
	Routine string
	// InHeader says that directives may still change the mode.
	InHeader bool
	// Conditionals counts the conditional directives so far.
	Conditionals int
	// Fault is where the last malformed token stands.
	Fault source.Pos

	config      *Config
	log         *source.Log
	unit        *source.File
	outer       []input
	switches    *dialect.Switches
	pushed      []*dialect.Switches
	conditions  []condition
	defines     map[string]string
	ownsDefines bool
	hasMode     bool
	included    int
	expanded    int // how many bytes of macros
	macros      map[string]input
	ownsMacros  bool
	includeDirs []string
	injected    token.Token // the value of a directive such as {$I %FILE%}
}

// New starts to read a file. The compiler's own libraries ignore the user's switches.
func New(config *Config, file *source.File) *Scanner {
	switches, defines := config.Switches, config.Defines
	if file.Bundled {
		switches, defines = dialect.Default(), config.LibraryDefines
	}
	s := &Scanner{config: config, log: config.Log, unit: file, switches: &switches, defines: defines, InHeader: true}
	s.open(file)
	return s
}

// Switches is the current state of the switches.
func (s *Scanner) Switches() *dialect.Switches { return s.switches }

// change gives a copy of the switches to modify, which is in force from here on.
func (s *Scanner) change() *dialect.Switches {
	switches := *s.switches
	s.switches = &switches
	return s.switches
}

func (s *Scanner) ownDefines() map[string]string {
	if !s.ownsDefines {
		s.defines, s.ownsDefines = maps.Clone(s.defines), true
	}
	return s.defines
}

func (s *Scanner) ownMacros() map[string]input {
	if !s.ownsMacros {
		shared := s.macros
		s.macros, s.ownsMacros = map[string]input{}, true
		maps.Copy(s.macros, shared)
	}
	return s.macros
}

func (s *Scanner) open(file *source.File) {
	s.input = input{file: file, text: file.Text}
	switch {
	case strings.HasPrefix(s.text, source.ByteOrderMark):
		s.at = len(source.ByteOrderMark)
		s.change().CodePage = dialect.UTF8
	case strings.HasPrefix(s.text, "\xFF\xFE"), strings.HasPrefix(s.text, "\xFE\xFF"):
		s.log.Fatalf(s.pos(), "this file is saved as UTF-16; save it as UTF-8")
	}
}

// suspend sets the current input aside until the next one ends.
func (s *Scanner) suspend(pos source.Pos) {
	if len(s.outer) == MaxNesting {
		s.log.Fatalf(pos, "include files and macros nest more than %d deep", MaxNesting)
	}
	s.outer = append(s.outer, s.input)
}

// resume returns to the input that was set aside, if there is one.
func (s *Scanner) resume() bool {
	n := len(s.outer)
	if n > 0 {
		s.input, s.outer = s.outer[n-1], s.outer[:n-1]
	}
	return n > 0
}

func (s *Scanner) pos() source.Pos { return s.file.Base + source.Pos(s.at) }

// peek gives the byte so far ahead, or 0 past the end.
func (s *Scanner) peek(ahead int) byte {
	if s.at+ahead < len(s.text) {
		return s.text[s.at+ahead]
	}
	return 0
}

func isLetter(c byte) bool { return c|0x20-'a' < 26 || c == '_' }
func isDigit(c byte) bool  { return c-'0' < 10 }

// Next reads a token.
func (s *Scanner) Next() token.Token {
	for {
		s.skipSpace()
		t := token.Token{Pos: s.pos(), Switches: s.switches}
		switch c := s.peek(0); {
		case s.injected.Kind != token.EOF:
			t.Kind, t.Literal, s.injected = s.injected.Kind, s.injected.Literal, token.Token{}
		case s.at == len(s.text):
			if s.resume() {
				continue
			}
			s.checkConditionsClosed()
		case isLetter(c):
			t.Name = s.name()
			if s.switches.Has(dialect.Macros) && s.expand(t.Name, t.Pos) {
				continue
			}
			t.Kind = t.Name.Keyword
			if flags := t.Kind.ReservedBy(); flags != 0 && !s.switches.Has(flags) {
				t.Kind = token.Ident
			}
		case (c == '&' || c == '|') && s.switches.Has(dialect.Mac):
			s.at++
			t.Kind = [...]token.Kind{token.And, token.Or}[strings.IndexByte("&|", c)]
		case c == '&' && (isLetter(s.peek(1)) || s.peek(1) == '&' && isLetter(s.peek(2))):
			s.at++
			t.Kind, t.Name = token.Ident, s.name()
		case isDigit(c) || c == '$' || s.isBinaryOrOctal(c) && isDigit(s.peek(1)):
			t.Kind, t.Literal = s.number()
		case c == '\'' || c == '#':
			t.Kind, t.Literal = token.Text, s.stringLiteral()
		default:
			t.Kind = s.punctuation()
			if t.Kind == token.EOF && !s.foreignToken(&t) {
				continue
			}
		}
		return t
	}
}

func (s *Scanner) isBinaryOrOctal(prefix byte) bool {
	return prefix == '&' || prefix == '%' && !s.switches.Has(dialect.Delphi|dialect.Turbo)
}

// inWords marks the characters that a word may go on with.
var inWords = func() (table [256]bool) {
	for c := range table {
		table[c] = isLetter(byte(c)) || isDigit(byte(c))
	}
	return table
}()

func (s *Scanner) hashedWord() (word string, hash uint32) {
	text := s.text[s.at:]
	n, hash := 1, token.Hash(0, text[0])
	for ; n < len(text) && inWords[text[n]]; n++ {
		hash = token.Hash(hash, text[n])
	}
	s.at += n
	return text[:n], hash
}

func (s *Scanner) word() string {
	word, _ := s.hashedWord()
	return word
}

func (s *Scanner) name() *token.Name { return s.config.Names.InternHashed(s.hashedWord()) }

// expand continues in a macro's text, if there is one of this name. Inside itself a macro is a plain word.
func (s *Scanner) expand(name *token.Name, pos source.Pos) bool {
	macro, found := s.macros[name.Key]
	value := s.defines[name.Key]
	if !found && value == "" || s.macro == name.Key || slices.ContainsFunc(s.outer, func(in input) bool { return in.macro == name.Key }) {
		return false
	}
	if !found {
		macro = input{file: s.log.AddFile("<"+name.Text+">", value, pos), text: value}
	}
	s.expanded += 1 + len(macro.text) - macro.at
	if s.expanded > MaxExpansion {
		s.log.Fatalf(pos, "the macros of this unit expand to more than %d MiB", MaxExpansion>>20)
	}
	s.suspend(pos)
	s.input, s.macro = macro, name.Key
	if !s.unit.Bundled {
		s.file = s.log.AddExpansion(s.file, s.at, len(s.text), pos)
	}
	return true
}

// skipSpace passes over white space, comments and directives.
func (s *Scanner) skipSpace() {
	const endOfFileMark = 0x1A
	for s.at < len(s.text) && s.injected.Kind == token.EOF {
		switch c := s.text[s.at]; {
		case c > '/' && c != '{':
			return
		case c == ' ' || c-'\t' <= '\r'-'\t' || c == endOfFileMark:
			s.at++
		case c == '{' || c == '(' && s.peek(1) == '*':
			if d, isDirective := s.comment(); isDirective {
				s.directive(d)
			}
		case c == '/' && s.peek(1) == '/':
			s.skipLine()
		default:
			return
		}
	}
}

func (s *Scanner) skipLine() {
	for s.at < len(s.text) && s.text[s.at] != '\n' && s.text[s.at] != '\r' {
		s.at++
	}
}

// comment passes over a comment, and gives the text of one that is a directive.
func (s *Scanner) comment() (d input, isDirective bool) {
	opener, closer := "{", "}"
	if s.peek(0) == '(' {
		opener, closer = "(*", "*)"
	}
	pos := s.pos()
	s.at += len(opener)
	d = s.input
	for depth := 1; depth > 0; {
		switch c := s.peek(0); {
		case s.at == len(s.text):
			s.log.Fatalf(pos, "this comment is never closed")
		case c == closer[0] && strings.HasPrefix(s.text[s.at:], closer):
			d.text = s.text[:s.at]
			s.at += len(closer)
			depth--
		case c == opener[0] && s.switches.Has(dialect.NestedComments) && strings.HasPrefix(s.text[s.at:], opener) &&
			!strings.HasPrefix(s.text[s.at:], "(*)"):
			s.at += len(opener)
			depth++
		default:
			s.at++
		}
	}
	isDirective = strings.HasPrefix(d.text[d.at:], "$")
	d.at++
	return d, isDirective
}

var singles = [128]token.Kind{
	'+': token.Plus, '-': token.Minus, '*': token.Star, '/': token.Slash, '=': token.Equal, '<': token.Less,
	'>': token.Greater, '(': token.LeftParen, ')': token.RightParen, '[': token.LeftBracket, ']': token.RightBracket,
	'.': token.Dot, ',': token.Comma, ':': token.Colon, ';': token.Semicolon, '^': token.Caret, '@': token.At,
}

func pairKind(text string) token.Kind {
	switch text {
	case ":=":
		return token.Assign
	case "..":
		return token.DotDot
	case "<>":
		return token.NotEqual
	case "<=":
		return token.LessEqual
	case ">=":
		return token.GreaterEqual
	case "<<":
		return token.Shl
	case ">>":
		return token.Shr
	case "><":
		return token.SymmetricDifference
	case "**":
		return token.Power
	case "+=":
		return token.PlusAssign
	case "-=":
		return token.MinusAssign
	case "*=":
		return token.StarAssign
	case "/=":
		return token.SlashAssign
	case "(.":
		return token.LeftBracket
	case ".)":
		return token.RightBracket
	}
	return token.EOF
}

// punctuation gives EOF, and reads nothing, at a character that Pascal has no use for.
func (s *Scanner) punctuation() token.Kind {
	if kind := pairKind(s.text[s.at:min(s.at+2, len(s.text))]); kind != token.EOF {
		s.at += 2
		return kind
	}
	c := s.text[s.at]
	if int(c) >= len(singles) || singles[c] == token.EOF {
		return token.EOF
	}
	s.at++
	return singles[c]
}

// fault reports a malformed token, once on a line.
func (s *Scanner) fault(pos source.Pos, message string) {
	if s.Fault <= s.file.Base || s.Fault > pos || strings.ContainsAny(s.text[s.Fault-s.file.Base:pos-s.file.Base], "\r\n") {
		s.log.Errorf(pos, "%s", message)
	}
	s.Fault = pos
}

// foreignTokens are what other languages write for an operator.
var foreignTokens = [...]struct {
	text string
	kind token.Kind
}{{"!=", token.NotEqual}, {"!", token.Not}, {"&&", token.And}, {"&", token.And}, {"||", token.Or}, {"|", token.Or}, {"%", token.Mod}}

// foreignToken reports an illegal character, and whether it has made a guess at the token that was meant.
func (s *Scanner) foreignToken(t *token.Token) bool {
	rest := s.text[s.at:]
	for _, foreign := range foreignTokens {
		if strings.HasPrefix(rest, foreign.text) {
			s.fault(t.Pos, "illegal character '"+rest[:1]+"': Pascal writes "+foreign.kind.Quoted()+" for '"+foreign.text+"'")
			t.Kind, s.at = foreign.kind, s.at+len(foreign.text)
			return true
		}
	}
	switch c := rest[0]; {
	case c == '"':
		s.fault(t.Pos, `illegal character '"': strings stand in single quotes`)
		t.Kind, t.Literal = token.Text, &token.Literal{}
		s.skipQuoted()
		return true
	case c == 0:
		s.log.Fatalf(t.Pos, "illegal character #0: is this file binary, or saved as UTF-16?")
	case c >= utf8.RuneSelf:
		_, size := utf8.DecodeRuneInString(rest)
		s.log.Fatalf(t.Pos, "%s may stand only in a string or a comment", cmp.Or(source.Lookalike(rest[:size]), "a character outside ASCII"))
	default:
		s.fault(t.Pos, fmt.Sprintf("illegal character %q", rune(c)))
	}
	s.at++
	return false
}

// AtColon reports whether a colon comes next on the line, without reading on.
func (s *Scanner) AtColon() bool {
	rest := strings.TrimLeft(s.text[s.at:], " \t")
	return strings.HasPrefix(rest, ":") && !strings.HasPrefix(rest, ":=")
}

// SkipAssembler passes over the text after the word asm, up to its end.
func (s *Scanner) SkipAssembler() {
	for s.skipSpace(); s.at < len(s.text) || s.resume(); s.skipSpace() {
		switch c := s.peek(0); {
		case c == '\'' || c == '"':
			s.skipQuoted()
		case isLetter(c) || c == '@' || c == '.':
			if start := s.at; strings.EqualFold(s.word(), "end") {
				s.at = start
				return
			}
		case s.at < len(s.text):
			s.at++
		}
	}
}

// skipQuoted passes over a string in text that is not compiled. A line's end closes it too.
func (s *Scanner) skipQuoted() {
	stops := s.text[s.at:s.at+1] + "\r\n"
	if n := strings.IndexAny(s.text[s.at+1:], stops); n >= 0 {
		s.at += n + 2
	} else {
		s.at = len(s.text)
	}
}
