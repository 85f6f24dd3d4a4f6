package scan

import (
	"cmp"
	"strconv"
	"strings"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/token"
)

// The expressions of {$if}.

// ValueKind is the type of a Value.
type ValueKind uint8

const (
	Number ValueKind = iota
	Boolean
	String
)

// Value is a value in an {$if} expression. Real is the fraction of a number.
type Value struct {
	Kind  ValueKind
	Int   int64
	Real  float64
	Text  string
	carry int // 1 for a QWord above High(Int64)
}

// UnsignedValue is the Value of n.
func UnsignedValue(n uint64) Value { return Value{Int: int64(n), carry: int(n >> 63)} }

func boolean(b bool) Value {
	if b {
		return Value{Kind: Boolean, Int: 1}
	}
	return Value{Kind: Boolean}
}

// maxExpressionDepth is how deep an {$if} expression may nest.
const maxExpressionDepth = 200

// evaluator computes an {$if} expression as it parses it.
type evaluator struct {
	outer   *Scanner
	scanner Scanner
	token   token.Token
	depth   int
	idle    bool // the result is already known, so unknown names do not matter
}

func (s *Scanner) expression(d *directiveText) Value {
	switches := dialect.Default()
	e := &evaluator{outer: s, scanner: Scanner{input: d.input, config: s.config, log: s.log, switches: &switches, Link: s.Link}}
	switches.Set(dialect.Mac, s.switches.Has(dialect.Mac))
	e.advance()
	return e.relation()
}

func (s *Scanner) evaluate(d *directiveText) bool {
	v := s.expression(d)
	if v.Kind == String || v.Kind == Number && uint64(v.Int) > 1 {
		s.log.Fatalf(d.pos, "the condition of {$if} must be Boolean")
	}
	return v.Int != 0
}

func (e *evaluator) advance() { e.token = e.scanner.Next() }

func (e *evaluator) accept(kind token.Kind) bool {
	found := e.token.Kind == kind
	if found {
		e.advance()
	}
	return found
}

func (e *evaluator) expect(kind token.Kind) token.Token {
	t := e.token
	if !e.accept(kind) {
		e.outer.log.Fatalf(t.Pos, "expected %s in this {$if}", kind.Quoted())
	}
	return t
}

// relation = operations [ ( "=" | "<>" | "<" | "<=" | ">" | ">=" ) operations | "in" "[" members "]" ]
func (e *evaluator) relation() Value {
	x := e.operations(false)
	op, pos := e.token.Kind, e.token.Pos
	if e.accept(token.In) {
		return e.membership(x)
	}
	if op < token.Equal || op > token.GreaterEqual {
		return x
	}
	e.advance()
	y := e.operations(false)
	if (x.Kind == String) != (y.Kind == String) && !e.idle {
		e.outer.log.Fatalf(pos, "cannot compare a number with a string or an unknown name")
	}
	order := cmp.Or(cmp.Compare(x.carry, y.carry), cmp.Compare(x.Int, y.Int), cmp.Compare(x.Real, y.Real), cmp.Compare(x.Text, y.Text))
	return boolean([...]bool{order == 0, order != 0, order < 0, order <= 0, order > 0, order >= 0}[op-token.Equal])
}

func (e *evaluator) membership(x Value) Value {
	found := false
	for e.expect(token.LeftBracket); !e.accept(token.RightBracket); e.accept(token.Comma) {
		found = e.operations(false) == x || found
	}
	return boolean(found)
}

// operations = term { ( "+" | "-" | "or" | "xor" ) term }
// term       = factor { ( "*" | "/" | "div" | "mod" | "and" | "shl" | "shr" ) factor }
func (e *evaluator) operations(isTerm bool) Value {
	operand := e.factor
	if !isTerm {
		operand = func() Value { return e.operations(true) }
	}
	for x := operand(); ; {
		op := e.token.Kind
		adds := op == token.Plus || op == token.Minus || op == token.Or || op == token.Xor
		multiplies := op == token.Star || op == token.Slash || op == token.Div || op == token.Mod ||
			op == token.And || op == token.Shl || op == token.Shr
		if isTerm && !multiplies || !isTerm && !adds {
			return x
		}
		e.advance()
		wasIdle := e.idle
		decided := x.Kind == Boolean && (op == token.And && x.Int == 0 || op == token.Or && x.Int != 0)
		e.idle = wasIdle || decided
		if y := operand(); !e.idle {
			x = e.apply(op, x, y)
		}
		e.idle = wasIdle
	}
}

func (e *evaluator) apply(op token.Kind, x, y Value) Value {
	a, b := x.float(), y.float()
	isReal, divides := x.Real != 0 || y.Real != 0 || op == token.Slash, op == token.Slash || op == token.Div || op == token.Mod
	if x.Kind == String || y.Kind == String || divides && b == 0 || isReal && op.IsKeyword() {
		e.outer.log.Fatalf(e.token.Pos, "cannot apply %s to these operands in {$if}", op.Quoted())
	}
	if isReal {
		return RealValue([...]float64{a + b, a - b, a * b, a / b}[op-token.Plus])
	}
	switch op {
	case token.Plus:
		x.Int += y.Int
	case token.Minus:
		x.Int -= y.Int
	case token.Star:
		x.Int *= y.Int
	case token.Div:
		x.Int /= y.Int
	case token.Mod:
		x.Int %= y.Int
	case token.And:
		x.Int &= y.Int
	case token.Or:
		x.Int |= y.Int
	case token.Xor:
		x.Int ^= y.Int
	case token.Shl:
		x.Int <<= y.Int & 63
	case token.Shr:
		x.Int = int64(uint64(x.Int) >> (y.Int & 63))
	}
	return x
}

// RealValue is the Value of x.
func RealValue(x float64) Value { return Value{Int: int64(x), Real: x - float64(int64(x))} }

func (v Value) float() float64 { return float64(v.Int) + v.Real }

// factor = literal | name | function "(" name ")" | ( "not" | "-" ) factor | "(" relation ")"
func (e *evaluator) factor() Value {
	t := e.token
	e.depth++
	if e.depth > maxExpressionDepth {
		e.outer.log.Fatalf(t.Pos, "this {$if} nests more than %d deep", maxExpressionDepth)
	}
	defer func() { e.depth-- }()
	switch {
	case e.accept(token.Integer):
		if t.Literal.Decimal {
			return UnsignedValue(t.Literal.Int)
		}
		return Value{Int: int64(t.Literal.Int)}
	case e.accept(token.Real):
		return RealValue(t.Literal.Real)
	case e.accept(token.Text):
		return Value{Kind: String, Text: t.Literal.Bytes}
	case e.accept(token.Not):
		x := e.factor()
		if x.Kind == Number && uint64(x.Int) > 1 {
			return Value{Int: ^x.Int}
		}
		return boolean(x.Int == 0)
	case e.accept(token.Minus):
		x := e.factor()
		return Value{Int: -x.Int, Real: -x.Real}
	case e.accept(token.LeftParen):
		x := e.relation()
		e.expect(token.RightParen)
		return x
	}
	e.expect(token.Ident)
	if e.token.Kind == token.LeftParen || t.Name.Key == "defined" || t.Name.Key == "undefined" {
		return e.function(t.Name.Key)
	}
	return e.name(t)
}

// qualifiedName reads a name, of which only the last part counts.
func (e *evaluator) qualifiedName() token.Token {
	for t := e.token; ; t = e.token {
		if t.Name == nil {
			e.expect(token.Ident)
		}
		e.advance()
		if !e.accept(token.Dot) {
			return t
		}
	}
}

func (e *evaluator) function(name string) Value {
	parenthesized := e.accept(token.LeftParen)
	if e.idle && parenthesized {
		e.skipArguments()
		return Value{}
	}
	argument, arity := e.qualifiedName(), 0
	if parenthesized {
		// A generic's name is followed by one comma less than it has parameters.
		for e.accept(token.Less) || e.accept(token.Comma) || e.accept(token.NotEqual) {
			arity++
		}
		e.accept(token.Greater)
		e.expect(token.RightParen)
	}
	_, defined := e.outer.defines[argument.Name.Key]
	switch {
	case e.idle:
		return Value{}
	case name == "defined" || name == "undefined":
		return boolean(defined == (name == "defined"))
	case name == "option":
		return boolean(e.outer.switches.Has(e.outer.switchNamed(argument.Name.Key)))
	case name == "declared":
		return boolean(e.outer.Declarations.IsDeclared(argument.Name, arity))
	}
	v, known := e.outer.Declarations.Evaluate(name, argument.Name, argument.Pos)
	if !known {
		e.outer.log.Fatalf(argument.Pos, "cannot evaluate %s(%s) in {$if}", name, argument.Name.Text)
	}
	return v
}

// skipArguments passes over all up to the closing parenthesis.
func (e *evaluator) skipArguments() {
	for depth := 0; e.token.Kind != token.EOF && (depth > 0 || e.token.Kind != token.RightParen); e.advance() {
		switch e.token.Kind {
		case token.LeftParen:
			depth++
		case token.RightParen:
			depth--
		}
	}
	e.expect(token.RightParen)
}

// name is a macro or a constant. Any other word stands for itself, as in fpc.
func (e *evaluator) name(t token.Token) Value {
	if e.accept(token.Dot) {
		t = e.qualifiedName()
	}
	text := t.Name.Key
	for range MaxNesting {
		value := e.outer.defines[text]
		if value == "" {
			break
		}
		text = strings.ToLower(value)
	}
	if n, err := strconv.ParseInt(strings.Replace(text, "$", "0x", 1), 0, 64); err == nil {
		return Value{Int: n}
	}
	if text == "true" || text == "false" {
		return boolean(text == "true")
	}
	if !e.idle {
		if v, known := e.outer.Declarations.Evaluate("", token.NewName(text), t.Pos); known {
			return v
		}
	}
	return Value{Kind: String, Text: strings.ToUpper(text)}
}
