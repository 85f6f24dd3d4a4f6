package parse

import (
	"cmp"
	"strings"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/token"
	"pxx/frontend/source"
)

// After a syntax error the parser goes on. Where the slip is plain, such as a missing semicolon, it reads the text as it was
// meant. Otherwise it gives up the innermost statement or declaration, and skips to the next.

// giveUp is the value of the panic that leaves for the innermost attempt.
type giveUp struct{}

// HasFailed reports whether there has been a syntax error.
func (p *Parser) HasFailed() bool { return p.blamed != 0 }

// attempt reports whether parse got to its end.
func (p *Parser) attempt(parse func()) (done bool) {
	depth, links, open, inType := p.depth, p.links, len(p.Open), p.inType
	p.attempts++
	defer func() {
		p.attempts--
		if p.givingUp {
			_ = recover()
			p.givingUp, p.depth, p.links, p.Open, p.inType = false, depth, links, p.Open[:open], inType
		}
	}()
	parse()
	return true
}

// complain reports the current token, unless that is what the last error has left behind. It tells whether it did.
func (p *Parser) complain(wanted string) bool {
	isAftermath := p.count == p.blamed || p.scanner.Fault >= p.last.Pos && p.scanner.Fault != source.NoPos || p.blamed != 0 && p.tok.Kind == token.EOF
	p.blamed = p.count
	if isAftermath {
		return false
	}
	found := p.tok.Kind.Quoted()
	if p.tok.Name != nil {
		found = "'" + p.tok.Name.Text + "'"
	}
	p.log.Errorf(p.tok.Pos, "expected %s, found %s", wanted, found)
	for _, t := range [...]token.Token{p.last, p.tok} {
		if t.Kind == token.Ident && t.Name.Keyword.ReservedBy()&(dialect.Classes|dialect.Exceptions|dialect.Properties) != 0 || wordOf(t) == "out" && !p.has(dialect.OutParameters) {
			// All that follows is written for another mode too.
			p.log.Curef("'%s' is not a keyword in this mode, so try {$mode objfpc}", t.Name.Text)
			panic(source.Abort{})
		}
	}
	return true
}

// unexpected gives up.
func (p *Parser) unexpected(wanted string) {
	if p.complain(wanted) {
		p.suggest(wanted)
	}
	if p.attempts == 0 {
		panic(source.Abort{})
	}
	p.givingUp = true
	panic(giveUp{})
}

// habits are the words of other languages.
var habits = map[string]string{
	"return": "a function returns with 'Exit(Value)' or 'Result := Value'",
	"elif":   "write 'else if'", "elsif": "write 'else if'", "elseif": "write 'else if'",
	"step": "a for loop counts in ones", "throw": "write 'raise'", "new": "an object is made with 'TClass.Create'",
}

func (p *Parser) suggest(wanted string) {
	switch habit := cmp.Or(habits[wordOf(p.last)], habits[p.word()]); {
	case habit != "":
		p.log.Curef("%s", habit)
	case p.tok.Kind == token.Assign:
		p.log.Curef("':=' assigns, and '=' compares")
	case p.tok.Kind == token.Equal && p.last.Kind == token.Equal:
		p.log.Curef("Pascal compares with a single '='")
	case p.tok.Kind == token.Semicolon && (p.last.Kind == token.Plus || p.last.Kind == token.Minus):
		p.log.Curef("to count up or down by one, write Inc(X) or Dec(X)")
	case p.last.Kind == token.Text && p.tok.Kind == token.Ident && p.log.Files.At(p.last.Pos).TokenEnd(p.last.Pos) == p.tok.Pos:
		p.log.Curef("a quote inside a string is written twice")
		p.scanner.Fault = p.tok.Pos
	case p.tok.Kind == token.Star && p.last.Kind == token.Slash:
		p.log.Curef("a comment stands between { and }, or after //")
	case p.tok.Kind == token.Comma && wanted == "')'" && p.inParams:
		p.log.Curef("parameters are separated by ';'")
	case p.tok.Kind.IsKeyword() && p.tok.Name != nil && wanted == token.Ident.Quoted() && (!p.startsLine() || p.atKeywordAsName()):
		p.log.Curef("that is a keyword, so choose another name or write &%s", p.tok.Name.Text)
	case p.last.Kind == token.Ident && source.Nearest(p.last.Name.Key, statementWords) != "":
		p.log.Curef("is '%s' meant to be '%s'?", p.last.Name.Text, source.Nearest(p.last.Name.Key, statementWords))
	}
}

var (
	statementWords   = []string{"while", "repeat", "until", "begin", "case", "raise", "with", "for", "else"}
	declarationWords = []string{"procedure", "function", "constructor", "destructor", "begin", "const", "type", "var", "implementation", "initialization"}
)

// mend reports that a token is missing, and tells whether the text can be read as if it were there.
func (p *Parser) mend(kind token.Kind) bool {
	found := p.tok.Kind
	switch {
	case kind == token.Semicolon && (p.startsLine() || found == token.Begin || p.count == p.blamed):
		if p.complain(kind.Quoted()) {
			p.log.Notef(p.log.Files.At(p.last.Pos).TokenEnd(p.last.Pos), "the ';' belongs here")
		}
	case kind == token.Equal && found == token.Assign, kind == token.Assign && found == token.Equal,
		kind == token.Then && found == token.Do, kind == token.Do && found == token.Then, kind == token.Of && found == token.Do,
		kind.IsKeyword() && found == token.Ident && source.Nearest(p.word(), []string{kind.String()}) != "":
		p.complain(kind.Quoted())
		p.next()
	case (kind == token.Then || kind == token.Do || kind == token.Of) && (p.startsLine() || found == token.Begin):
		p.complain(kind.Quoted())
	default:
		return false
	}
	return true
}

// indentation gives the width of the blanks before the line that holds pos, and whether pos comes right after them.
func (p *Parser) indentation(pos source.Pos) (width int, isFirst bool) {
	_, line, offset := p.log.Files.At(pos).Line(pos)
	width = len(line) - len(strings.TrimLeft(line, " \t"))
	return width, width == offset
}

// atKeywordAsName reports whether a keyword stands before a colon, as if it were being declared.
func (p *Parser) atKeywordAsName() bool {
	return p.tok.Kind.IsKeyword() && len(p.ahead) == 0 && p.scanner.AtColon()
}
func (p *Parser) startsLine() bool {
	_, isFirst := p.indentation(p.tok.Pos)
	return isFirst
}

// block is where a list of statements was opened and closed.
type block struct {
	start, end source.Pos
}

// end closes a statement that opened at start.
func (p *Parser) end(start source.Pos) {
	if p.tok.Kind == token.End {
		p.blocks = append(p.blocks, block{start, p.tok.Pos})
		p.next()
		return
	}
	if !p.complain("'end'") {
		return
	}
	// The culprit is likely to be an inner statement, which has taken an end from further out.
	for _, b := range p.blocks {
		opened, _ := p.indentation(b.start)
		if closed, _ := p.indentation(b.end); b.start > start && closed < opened {
			start = b.start
			break
		}
	}
	p.log.Notef(start, "this has no 'end' of its own")
}

// endsStatements reports whether no statement can start here, nor follow.
func (p *Parser) endsStatements() bool {
	switch p.tok.Kind {
	case token.End, token.Until, token.Except, token.Finally, token.Finalization, token.EOF, token.Implementation, token.Initialization:
		return true
	case token.Dot:
		return p.last.Kind == token.End
	case token.Procedure, token.Function:
		return p.peek(1).Kind == token.Ident
	}
	return isRoutineKeyword(p.tok.Kind) && p.startsLine()
}

// skipStatement passes over the rest of one, up to a semicolon or another token that ends it.
func (p *Parser) skipStatement(stop token.Kind) {
	for p.tok.Kind != token.Semicolon && p.tok.Kind != stop && !p.endsStatements() {
		switch p.tok.Kind {
		case token.Begin, token.Case, token.Try, token.Repeat, token.Asm:
			p.attempt(func() { p.statement() })
		default:
			// A string that is not closed has taken the semicolon with it.
			p.next()
			if stop == token.EOF && p.last.Kind == token.Text && p.last.Pos == p.scanner.Fault {
				return
			}
		}
	}
	p.blamed = p.count
}

// declaration runs parse. If that fails, it skips to the semicolon, and notes the names that may have been lost.
func (p *Parser) declaration(parse func()) (done bool) {
	start, structs := p.tok.Pos, p.structs
	if p.attempt(parse) {
		return true
	}
	if p.atKeywordAsName() {
		p.next()
	}
	text := p.textSince(start)
	parens := strings.Count(text, "(") - strings.Count(text, ")")
	for ; p.tok.Kind != token.EOF && (p.structs > structs || !p.endsDeclaration(parens)); p.next() {
		switch p.tok.Kind {
		case token.LeftParen:
			parens++
		case token.RightParen:
			parens--
		case token.Record:
			p.structs++
		case token.Class, token.Object, token.Interface:
			if p.last.Kind != token.Of && !p.startsLine() && p.peek(1).Kind != token.Of && p.peek(1).Kind != token.Semicolon {
				p.structs++
			}
		case token.End:
			p.structs, parens = p.structs-1, 0
		}
	}
	p.structs, p.blamed, p.inParams = structs, p.count, false
	p.doubt(start)
	return false
}

func (p *Parser) endsDeclaration(openParens int) bool {
	switch p.tok.Kind {
	case token.Begin, token.End, token.Implementation:
		return true
	case token.Semicolon:
		return openParens <= 0
	case token.Var, token.Const:
		return openParens <= 0 && p.startsLine()
	}
	return (p.tok.Kind == token.Type || p.tok.Kind == token.Property || isRoutineKeyword(p.tok.Kind)) && p.startsLine()
}

// textSince is the source from start up to the current token, or to the end of its file.
func (p *Parser) textSince(start source.Pos) string {
	file := p.log.Files.At(start)
	if p.tok.Pos < start || p.log.Files.At(p.tok.Pos) != file {
		return file.Text[start-file.Base:]
	}
	return file.Text[start-file.Base : p.tok.Pos-file.Base]
}

func (p *Parser) doubt(start source.Pos) {
	for _, word := range strings.FieldsFunc(p.textSince(start), func(r rune) bool { return !source.IsWordByte(byte(r)) }) {
		p.doubtful[strings.ToLower(word)] = true
	}
}

// stray deals with a token that cannot start a declaration, where one or else what is wanted should come.
// It tells whether more declarations may follow.
func (p *Parser) stray(list *[]ast.Decl, wanted string) bool {
	start, isNew := p.tok.Pos, p.complain("a declaration or "+wanted)
	cure := func(text string) {
		if isNew {
			p.log.Curef("%s", text)
		}
	}
	switch keyword := source.Nearest(p.word(), declarationWords); {
	case p.tok.Kind == token.EOF || p.tok.Kind == token.Dot:
		return false
	case p.tok.Kind == token.Uses:
		cure("the uses clause comes before all declarations")
		panic(source.Abort{})
	case p.tok.Kind == token.Ident && (p.peek(1).Kind == token.Colon || p.peek(1).Kind == token.Comma):
		cure("variables are declared after 'var'")
		p.variableSection(list, withBodies, false)
	case p.tok.Kind == token.Ident && p.peek(1).Kind == token.Equal:
		cure("constants are declared after 'const', and types after 'type'")
		p.entry(func() {
			p.typeDecl()
			p.expect(token.Semicolon)
		})
		p.doubt(start)
		p.blamed = p.count
	case keyword != "" && p.peek(1).Name != nil:
		cure("did you mean '" + keyword + "'?")
		p.tok.Kind = token.Spelled(keyword)
	case p.tok.Kind == token.Begin:
		cure("the body of a routine stands in the implementation part")
		if n := len(*list); n > 0 && p.log.Files.At((*list)[n-1].Pos()) == p.log.Files.At(start) {
			p.doubt((*list)[n-1].Pos())
		}
		p.attempt(func() { p.statement() })
		p.accept(token.Semicolon)
	default:
		cure("if this is a statement, a 'begin' is missing or there is one 'end' too many")
		count := p.count
		p.log.Muted++
		p.statements()
		p.log.Muted--
		p.doubt(start)
		if isClosed := p.accept(token.End); isClosed && (len(p.Open) > 0 || p.tok.Kind == token.Dot) {
			p.blamed = p.count
			return false
		}
		if !p.accept(token.Semicolon) && p.count == count {
			p.next()
		}
		p.blamed = p.count
	}
	return true
}
