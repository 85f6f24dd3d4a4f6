package preprocess

import (
	"strings"

	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

// call is one use of a macro.
type call struct {
	*macro
	at       source.Pos
	tokens   []token.Token // the arguments as written, then those that have been expanded
	args     []argument
	omitsAll bool // nothing at all was given for the "..."
}

// argument is two ranges of call.tokens. The second is made when it is first needed.
type argument struct {
	start, end                 int
	expandedStart, expandedEnd int
}

// expand starts the expansion of the macro that name names. It reports false
// if that is function-like and no parenthesis follows.
func (p *Preprocessor) expand(name token.Token) bool {
	m := p.macros[name.Name.Macro]
	switch {
	case m.dynamic:
		p.nest(name.Pos)
		t := p.dynamic(name)
		p.depth--
		t.Pos = name.Pos
		p.unread(t)
	case !m.functionLike && !m.pastes:
		p.count(len(m.body), name.Pos)
		p.push(expansion{tokens: m.body, macro: m, pos: name.Pos})
	default:
		c := call{macro: m, at: name.Pos}
		if m.functionLike {
			if t := p.unexpanded(); t.Kind != token.LParen {
				p.unread(t)
				return false
			}
			p.arguments(&c, name.Text)
		}
		result := p.substitute(p.buffer(), &c, m.body)
		if m.functionLike {
			p.release(c.tokens)
		}
		p.push(expansion{tokens: result, macro: m, owned: true})
	}
	p.carried = name.Flags & (token.Space | token.LineStart)
	return true
}

func (p *Preprocessor) count(tokens int, pos source.Pos) {
	p.expanded += 1 + tokens
	if p.expanded > MaxExpansion {
		p.Log.Fatalf(pos, "the expansion of this macro is longer than the limit of %d tokens", MaxExpansion)
	}
	p.allExpanded += 1 + tokens
	if p.allExpanded > MaxExpansions {
		p.Log.Fatalf(pos, "the expansions of this file's macros are longer than the limit of %d tokens", MaxExpansions)
	}
}

// arguments reads up to the closing parenthesis.
func (p *Preprocessor) arguments(c *call, name string) {
	c.tokens, c.args = p.buffer(), make([]argument, 0, len(c.params))
	for start, depth := 0, 0; depth >= 0; {
		t := p.unexpanded()
		switch t.Kind {
		case token.EOF:
			p.Log.Fatalf(c.at, "the arguments of the macro '%s' are never closed", name)
		case token.LParen:
			depth++
		case token.RParen:
			depth--
		}
		if depth < 0 || depth == 0 && t.Kind == token.Comma && !(c.variadic && len(c.args) == len(c.params)-1) {
			c.args = append(c.args, argument{start: start, end: len(c.tokens)})
			start = len(c.tokens)
		} else {
			t.Flags &^= token.LineStart
			c.tokens = append(c.tokens, t)
		}
	}
	p.count(len(c.tokens), c.at)
	isEmpty := len(c.args) == 1 && len(c.tokens) == 0
	switch {
	case c.variadic && len(c.args) == len(c.params)-1:
		c.args, c.omitsAll = append(c.args, argument{}), true
	case isEmpty && len(c.params) <= 1:
		c.omitsAll = c.variadic
	case len(c.args) != len(c.params):
		p.Log.Fatalf(c.at, "the macro '%s' takes %d arguments, not %d", name, len(c.params), len(c.args))
	}
}

func (c *call) written(param int) []token.Token {
	return c.tokens[c.args[param].start:c.args[param].end]
}

func (p *Preprocessor) expandedArgument(c *call, param int) []token.Token {
	arg := &c.args[param]
	if arg.expandedEnd == 0 {
		arg.expandedStart = len(c.tokens)
		c.tokens = p.appendExpanded(c.tokens, c.written(param))
		arg.expandedEnd = len(c.tokens)
	}
	return c.tokens[arg.expandedStart:arg.expandedEnd]
}

// substitute appends body, with the arguments filled in and # and ## applied.
func (p *Preprocessor) substitute(out []token.Token, c *call, body []token.Token) []token.Token {
	p.nest(c.at)
	var space token.Flags // of operands that came to nothing
	leftStart := len(out) // where the left operand of a ## begins
	for len(body) > 0 {
		pasting := body[0].Kind == token.HashHash && len(body) > 1
		if pasting {
			body = body[1:]
		} else {
			leftStart = len(out)
			space |= body[0].Flags & token.Space
		}
		start := len(out)
		// In GNU C the comma of ", ## __VA_ARGS__" goes if the arguments do, and nothing is pasted.
		afterComma := pasting && start > leftStart && out[start-1].Kind == token.Comma &&
			c.variadic && c.param(body[0]) == len(c.params)-1
		out, body = p.operand(out, c, body, pasting)
		p.count(len(out)-start, c.at)
		switch {
		case afterComma && c.omitsAll:
			out = out[:start-1]
		case afterComma || len(out) == start:
		case pasting && start > leftStart:
			out[start-1] = p.paste(out[start-1], out[start], c.at)
			out = append(out[:start], out[start+1:]...)
		default:
			out[start].Flags = out[start].Flags&^token.Space | space
			space = 0
		}
	}
	p.depth--
	return out
}

// operand appends what the start of body stands for, and gives the rest of body.
func (p *Preprocessor) operand(out []token.Token, c *call, body []token.Token, pasted bool) (_, rest []token.Token) {
	t, rest := body[0], body[1:]
	switch param := c.param(t); {
	case param >= 0 && (pasted || len(rest) > 0 && rest[0].Kind == token.HashHash):
		return append(out, c.written(param)...), rest
	case param >= 0:
		return append(out, p.expandedArgument(c, param)...), rest
	case t.Kind == token.Hash && c.functionLike && len(rest) > 0:
		start := len(out)
		out, rest = p.operand(out, c, rest, true)
		t = stringify(out[start:])
		p.count(len(t.Text), c.at)
		out = out[:start]
	case c.isOptional(t):
		end := p.closingParenthesis(rest, t.Pos)
		if len(p.expandedArgument(c, len(c.params)-1)) > 0 {
			out = p.substitute(out, c, rest[1:end])
		}
		return out, rest[end+1:]
	}
	t.Pos = c.at
	return append(out, t), rest
}

func (p *Preprocessor) closingParenthesis(tokens []token.Token, pos source.Pos) int {
	depth := 0
	for i, t := range tokens {
		if t.Kind == token.LParen {
			depth++
		} else if depth == 0 {
			break
		} else if t.Kind == token.RParen {
			depth--
			if depth == 0 {
				return i
			}
		}
	}
	p.Log.Fatalf(pos, "__VA_OPT__ needs an argument in parentheses")
	return 0
}

// stringify applies #. It changes the tokens.
func stringify(tokens []token.Token) token.Token {
	for i, t := range tokens {
		if t.Kind == token.String || t.Kind == token.CharLiteral {
			tokens[i].Text = escaped(t.Text)
		}
	}
	text := spell(tokens)
	if backslashes := len(text) - len(strings.TrimRight(text, `\`)); backslashes%2 == 1 {
		text = text[:len(text)-1]
	}
	return token.New(token.String, `"`+text+`"`)
}

func (p *Preprocessor) paste(left, right token.Token, pos source.Pos) token.Token {
	tokens := p.buffer()
	p.count(len(left.Text)+len(right.Text), pos)
	if text := left.Text + right.Text; !strings.HasPrefix(text, "/*") {
		tokens = p.scanFragment(tokens, text, pos)
	}
	if len(tokens) != 1 {
		p.Log.Fatalf(pos, "pasting '%s' and '%s' does not give a token", left.Text, right.Text)
	}
	t := tokens[0]
	p.release(tokens)
	t.Flags = left.Flags & token.Space
	return t
}
