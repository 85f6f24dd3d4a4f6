package preprocess

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

type macro struct {
	pos          source.Pos
	params       []*token.Name
	body         []token.Token
	functionLike bool
	variadic     bool // the last parameter takes the remaining arguments
	pastes       bool // the body has a ##
	dynamic      bool // the preprocessor computes it
	disabled     bool
}

func (p *Preprocessor) bind(name *token.Name, m *macro) {
	name.Macro = int32(len(p.macros))
	p.macros = append(p.macros, m)
}

// define = name [ "(" parameters ")" ] { token }
func (p *Preprocessor) define() {
	name := p.macroName()
	m := &macro{pos: name.Pos}
	line := p.restOfLine()
	body := line
	if len(body) > 0 && body[0].Kind == token.LParen && body[0].Flags&token.Space == 0 {
		m.functionLike, body = true, p.parameters(m, body[1:])
	}
	m.body = slices.Clone(body)
	p.release(line)
	for i, t := range m.body {
		isLast := i == len(m.body)-1
		switch {
		case t.Kind == token.HashHash:
			m.pastes = true
			if i == 0 || isLast {
				p.Log.Fatalf(t.Pos, "'##' cannot be at either end of a macro")
			}
		case t.Kind == token.Hash && m.functionLike && (isLast || m.param(m.body[i+1]) < 0 && !m.isOptional(m.body[i+1])):
			p.Log.Fatalf(t.Pos, "'#' is not followed by a macro parameter")
		}
	}
	if len(m.body) > 0 {
		m.body[0].Flags = 0
	}
	if old := p.macros[name.Name.Macro]; old != nil && !old.equals(m) && !p.in.header.system {
		p.Log.Warnf(name.Pos, "the macro '%s' is redefined", name.Text)
	}
	p.bind(name.Name, m)
}

// parameters reads up to the closing parenthesis, and gives what follows it.
func (p *Preprocessor) parameters(m *macro, rest []token.Token) []token.Token {
	accept := func(kind token.Kind) bool {
		found := len(rest) > 0 && rest[0].Kind == kind
		if found {
			rest = rest[1:]
		}
		return found
	}
	for !accept(token.RParen) {
		separated := len(m.params) == 0 || !m.variadic && accept(token.Comma)
		switch {
		case len(m.params) == MaxParams:
			p.Log.Fatalf(m.pos, "the macro has more parameters than the limit of %d", MaxParams)
		case separated && accept(token.Ellipsis):
			m.params, m.variadic = append(m.params, p.Names.Intern("__VA_ARGS__")), true
		case separated && len(rest) > 0 && rest[0].Name != nil && m.param(rest[0]) < 0:
			m.params, rest = append(m.params, rest[0].Name), rest[1:]
			m.variadic = accept(token.Ellipsis)
		default:
			p.Log.Fatalf(m.pos, "invalid list of macro parameters")
		}
	}
	return rest
}

// param is the number of the parameter that t names, or -1.
func (m *macro) param(t token.Token) int {
	if t.Name == nil {
		return -1
	}
	return slices.Index(m.params, t.Name)
}

func (m *macro) isOptional(t token.Token) bool { return m.variadic && t.Text == "__VA_OPT__" }

func (m *macro) equals(other *macro) bool {
	return m.functionLike == other.functionLike && slices.Equal(m.params, other.params) &&
		spell(m.body) == spell(other.body)
}

// spell writes tokens out, with a space wherever they had white space.
func spell(tokens []token.Token) string {
	var text strings.Builder
	for i, t := range tokens {
		if i > 0 && t.Flags&token.Space != 0 {
			text.WriteByte(' ')
		}
		text.WriteString(t.Text)
	}
	return text.String()
}

func escaped(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(text, `\`, `\\`), `"`, `\"`), "\n", `\n`)
}

func stringToken(text string) token.Token {
	return token.New(token.String, `"`+escaped(text)+`"`)
}

func numberToken(n int) token.Token { return token.New(token.Number, strconv.Itoa(n)) }

func truthToken(holds bool) token.Token {
	if holds {
		return numberToken(1)
	}
	return numberToken(0)
}

const dynamicMacros = `__FILE__ __LINE__ __COUNTER__ __INCLUDE_LEVEL__ __BASE_FILE__ __FILE_NAME__ __DATE__ __TIME__
	__TIMESTAMP__ _Pragma __has_include __has_include_next __has_builtin __has_attribute`

func (p *Preprocessor) defineDynamicMacros() {
	m := &macro{dynamic: true}
	for _, name := range strings.Fields(dynamicMacros) {
		p.bind(p.Names.Intern(name), m)
	}
}

// dynamic gives the token that a computed macro stands for, or EOF for none.
func (p *Preprocessor) dynamic(name token.Token) token.Token {
	switch name.Text {
	case "__FILE__":
		return stringToken(p.in.name)
	case "__FILE_NAME__":
		return stringToken(p.in.name[strings.LastIndexByte(p.in.name, '/')+1:])
	case "__BASE_FILE__":
		return stringToken(p.Main.Path)
	case "__LINE__":
		return numberToken(p.line(name.Pos))
	case "__COUNTER__":
		p.counter++
		return numberToken(p.counter - 1)
	case "__INCLUDE_LEVEL__":
		return numberToken(p.in.depth)
	case "__DATE__":
		now := p.Surroundings.BuildTime(name.Pos)
		return stringToken(dayOf(now) + " " + strconv.Itoa(now.Year))
	case "__TIME__":
		return stringToken(p.Surroundings.BuildTime(name.Pos).TimeOfDay())
	case "__TIMESTAMP__":
		then := p.Surroundings.FileTime(p.in.header.file, name.Pos)
		return stringToken(fmt.Sprintf("%s %s %s %d", "SunMonTueWedThuFriSat"[3*then.Weekday:][:3], dayOf(then), then.TimeOfDay(), then.Year))
	}
	p.expect(token.LParen)
	var result token.Token
	switch name.Text {
	case "_Pragma":
		p.pragmaOperator(p.Next())
	case "__has_builtin":
		result = truthToken(p.HasBuiltin(p.expect(token.Ident).Text))
	case "__has_attribute":
		result = truthToken(p.HasAttribute(p.expect(token.Ident).Text))
	default:
		file, angled := p.headerName()
		found, _ := p.find(file, angled, name.Text == "__has_include_next", name.Pos)
		result = truthToken(found != nil)
	}
	p.expect(token.RParen)
	return result
}

func dayOf(m source.Moment) string {
	return fmt.Sprintf("%s %2d", "JanFebMarAprMayJunJulAugSepOctNovDec"[3*(m.Month-1):][:3], m.Day)
}
