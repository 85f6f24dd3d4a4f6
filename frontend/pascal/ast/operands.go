package ast

import "slices"

// Operands lists the expressions that stand directly in an expression, a statement or a declaration, from left to right.
// Only messages need that, to find what they speak of.
func Operands(node Expr) (list []Expr) {
	switch x := node.(type) {
	case *Unary:
		list = []Expr{x.X}
	case *Binary:
		list = []Expr{x.X, x.Y}
	case *Deref:
		list = []Expr{x.X}
	case *Member:
		list = []Expr{x.X}
	case *Index:
		list = append([]Expr{x.X}, x.Args...)
	case *Call:
		list = append([]Expr{x.X}, x.Args...)
	case *Parens:
		return x.Elems
	case *Brackets:
		return x.Elems
	case *RecordValue:
		return x.Values
	case *Range:
		list = []Expr{x.Low, x.High}
	case *Formatted:
		list = []Expr{x.X, x.Width, x.Decimals}
	case *Assign:
		list = []Expr{x.Target, x.Value}
	case *CallStmt:
		list = []Expr{x.X}
	case *If:
		list = []Expr{x.Cond}
	case *While:
		list = []Expr{x.Cond}
	case *Repeat:
		list = []Expr{x.Cond}
	case *For:
		list = []Expr{x.Var, x.From, x.To}
	case *Case:
		list = []Expr{x.Subject}
	case *With:
		return x.Subjects
	case *Raise:
		list = []Expr{x.X}
	case *Const:
		list = []Expr{x.Value}
	case *Var:
		list = []Expr{x.Value}
	}
	return slices.DeleteFunc(list, func(x Expr) bool { return x == nil })
}
