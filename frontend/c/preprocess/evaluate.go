package preprocess

import (
	"pxx/frontend/c/scan"
	"pxx/frontend/c/token"
	"pxx/ir"
)

// number is an intmax_t or a uintmax_t.
type number struct {
	value    int64
	unsigned bool
}

func truth(holds bool) number {
	if holds {
		return number{value: 1}
	}
	return number{}
}

// evaluator computes the expression of an #if. In its methods, live is false
// for an operand whose value is not needed, and which may therefore divide by zero.
type evaluator struct {
	*Preprocessor
	tok token.Token
}

func (p *Preprocessor) evaluateLine() bool {
	p.push(expansion{tokens: p.restOfLine(), closed: true, owned: true})
	e := evaluator{p, p.Next()}
	result := e.expression(true)
	if e.tok.Kind != token.EOF {
		p.Log.Fatalf(e.tok.Pos, "expected an operator in #if, found '%s'", e.tok.Text)
	}
	p.pop()
	return result.value != 0
}

func (e *evaluator) accept(kind token.Kind) bool {
	found := e.tok.Kind == kind
	if found {
		e.tok = e.Next()
	}
	return found
}

func (e *evaluator) need(kind token.Kind) {
	if !e.accept(kind) {
		e.Log.Fatalf(e.tok.Pos, "expected %s in #if", kind.Quoted())
	}
}

func (e *evaluator) expression(live bool) number {
	x := e.conditional(live)
	for e.accept(token.Comma) {
		x = e.conditional(live)
	}
	return x
}

// conditional takes a chain of them link by link. The first condition that holds decides.
func (e *evaluator) conditional(live bool) number {
	x, result, isDecided := e.binary(1, live), number{}, false
	take := func(y number, holds bool) {
		result.unsigned = result.unsigned || y.unsigned
		if holds && !isDecided {
			result.value, isDecided = y.value, true
		}
	}
	for e.accept(token.Question) {
		e.nest(e.tok.Pos)
		take(e.expression(live && !isDecided && x.value != 0), x.value != 0)
		e.depth--
		e.need(token.Colon)
		x = e.binary(1, live && !isDecided)
	}
	take(x, true)
	return result
}

func (e *evaluator) binary(precedence int, live bool) number {
	x := e.unary(live)
	for e.tok.Kind.Precedence() >= precedence {
		op := e.tok
		e.tok = e.Next()
		decided := op.Kind == token.AndAnd && x.value == 0 || op.Kind == token.OrOr && x.value != 0
		y := e.binary(op.Kind.Precedence()+1, live && !decided)
		unsigned := x.unsigned || y.unsigned
		switch {
		case decided:
			x = truth(x.value != 0)
		case op.Kind == token.AndAnd || op.Kind == token.OrOr:
			x = truth(y.value != 0)
		case op.Kind.IsComparison():
			x = truth(op.Kind.Cond(!unsigned).Holds(x.value, y.value))
		default:
			if op.Kind == token.ShiftLeft || op.Kind == token.ShiftRight {
				unsigned = x.unsigned
			}
			value, ok := ir.Evaluate(&ir.Inst{Op: op.Kind.IntOp(!unsigned), Type: ir.I64}, ir.I64, x.value, y.value)
			if !ok && live && y.value == 0 {
				e.Log.Fatalf(op.Pos, "division by zero in #if")
			}
			x = number{value, unsigned}
		}
	}
	return x
}

func (e *evaluator) unary(live bool) (x number) {
	e.nest(e.tok.Pos)
	switch {
	case e.accept(token.Plus):
		x = e.unary(live)
	case e.accept(token.Minus):
		x = e.unary(live)
		x.value = -x.value
	case e.accept(token.Tilde):
		x = e.unary(live)
		x.value = ^x.value
	case e.accept(token.Not):
		x = truth(e.unary(live).value == 0)
	case e.accept(token.LParen):
		x = e.expression(live)
		e.need(token.RParen)
	default:
		x = e.primary(e.tok)
		e.tok = e.Next()
	}
	e.depth--
	return x
}

func (e *evaluator) primary(t token.Token) (x number) {
	problem := ""
	switch {
	case t.Text == "defined":
		x = truth(e.definedOperand().Macro != 0)
	case t.Kind == token.Ident:
	case t.Kind == token.CharLiteral:
		x.value, problem = scan.ParseChar(t.Text, e.Facts)
	case t.Kind == token.Number:
		var n scan.Integer
		n, problem = scan.ParseInteger(t.Text)
		x = number{int64(n.Value), n.Unsigned || int64(n.Value) < 0}
	default:
		problem = "expected a value in #if"
	}
	if problem != "" {
		e.Log.Fatalf(t.Pos, "%s", problem)
	}
	return x
}

// definedOperand = name | "(" name ")"
func (p *Preprocessor) definedOperand() *token.Name {
	t := p.unexpanded()
	if t.Kind != token.LParen {
		p.unread(t)
		return p.expect(token.Ident).Name
	}
	name := p.expect(token.Ident).Name
	p.expect(token.RParen)
	return name
}
