package ast

import (
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/token"
	"pxx/frontend/source"
)

// Statements. Each knows the switches that were in force where it starts.

// Stmt is a statement. The empty statement is nil.
type Stmt interface {
	Pos() source.Pos
	State() *dialect.Switches
}

// Start is embedded in statements and declarations: the place and the switches at their first token.
type Start struct {
	At
	Switches *dialect.Switches
}

func (s *Start) State() *dialect.Switches { return s.Switches }

type (
	Compound struct {
		Start
		List []Stmt
		End  source.Pos
	}

	// Assign has the Op Assign, or for the C forms the operator.
	Assign struct {
		Start
		Op            token.Kind
		Target, Value Expr
	}

	CallStmt struct {
		Start
		X Expr
	}

	If struct {
		Start
		Cond       Expr
		Then, Else Stmt
	}

	While struct {
		Start
		Cond Expr
		Body Stmt
	}

	Repeat struct {
		Start
		Body *Compound
		Cond Expr
	}

	// For without To is "for Var in From".
	For struct {
		Start
		Var      Expr
		Declares bool // "for var"
		Type     Expr
		From, To Expr
		Down     bool
		Body     Stmt
	}

	Case struct {
		Start
		Subject Expr
		Arms    []CaseArm
		Else    *Compound
	}

	CaseArm struct {
		Labels []Expr
		Body   Stmt
	}

	With struct {
		Start
		Subjects []Expr
		Body     Stmt
	}

	Goto struct {
		Start
		Label *Ident
	}

	Labeled struct {
		Start
		Label *Ident
		Body  Stmt
	}

	// Try has Finally, or else Handlers, Else or both.
	Try struct {
		Start
		Body, Finally, Else *Compound
		Handlers            []Handler
	}

	// Handler is "on Name: Class do Body".
	Handler struct {
		Name  *Ident
		Class Expr
		Body  Stmt
	}

	Raise struct {
		Start
		X, Address, Frame Expr
	}

	// Asm is a block of assembler, whose text is not kept.
	Asm struct {
		Start
	}
)
