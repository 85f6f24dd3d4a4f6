package ast

import (
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/token"
	"pxx/frontend/source"
)

// Modules, and what is declared in them.

// Decl is a declaration. A Var or a Const may also stand as a statement.
type Decl interface {
	Pos() source.Pos
	State() *dialect.Switches
}

// Module is a program or a unit. The parser fills it in stages.
type Module struct {
	Name              *Ident // dotted parts are joined; a program may have none
	IsUnit, IsLibrary bool
	Files             []*Ident // the parameters of a program
	// IsBare says that a unit has no implementation, so that its routines are external.
	IsBare bool
	IsCut  bool // after a syntax error, some of its text was left unread
	// Decls holds the interface's declarations and then the implementation's.
	Decls                        []Decl
	Initialization, Finalization *Compound
}

// Use is one entry of a uses clause.
type Use struct {
	Name *Ident
	Path string // after "in"
}

type (
	Const struct {
		Start
		Name        *Ident
		Type, Value Expr
		IsResource  bool
	}

	// Var declares variables or fields.
	Var struct {
		Start
		Names       []*Ident
		Type, Value Expr
		Absolute    Expr
		Static      bool // a class variable
		PerThread   bool
		Linkage
	}

	// Export is one entry of an exports clause. A Heading chooses among overloads.
	Export struct {
		Start
		Symbol, Name Expr
		Heading      *Heading
	}

	Labels struct {
		Start
		Names []*Ident
	}

	// Types is a section of type declarations, inside which a pointer may refer ahead.
	Types struct {
		Start
		List []*TypeDecl
	}

	TypeDecl struct {
		Start
		Name   *Ident
		Params []TypeParam
		Type   Expr
	}

	// VariantPart is the "case" at the end of a record.
	VariantPart struct {
		Start
		Tag     *Ident
		TagType Expr
		Arms    []VariantArm
	}

	VariantArm struct {
		Labels []Expr
		Fields []Decl
	}

	// Section starts members of one visibility.
	Section struct {
		Start
		Visibility Visibility
	}

	Property struct {
		Start
		Name                          *Ident
		Params                        []Param
		Type, Index                   Expr
		Read, Write                   Expr
		Stored, Default               Expr
		Enumerator                    *Ident
		Implements                    []Expr
		IsClass, IsDefault, NoDefault bool
	}

	// Resolution is "procedure Interface.Method = Name".
	Resolution struct {
		Start
		Interface    Expr
		Method, Name *Ident
	}

	// Routine has no Body if it is only declared here.
	Routine struct {
		Start
		Kind token.Kind // Procedure, Function, Constructor, Destructor or Operator
		// Path is the name, after those of the types that it belongs to.
		Path    []PathPart
		IsClass bool
		// HasConditionals says that other builds may see other text in its block.
		HasConditionals bool
		Heading
		Decls []Decl
		Body  Stmt
		// ReadBlock, if set, must be called for Decls and Body to be the real ones.
		ReadBlock func()
	}

	// Unread is a routine of the library, of which only the name has been read.
	Unread struct {
		Start
		Path []*Ident
		Read func() Decl
	}
)

// Visibility says who may use a member.
type Visibility uint8

const (
	Public Visibility = iota
	Published
	Protected
	StrictProtected
	Private
	StrictPrivate
)

// PathPart is one name in a routine's heading, with its type parameters.
type PathPart struct {
	Name   *Ident
	Params []TypeParam
}

// TypeParam is a parameter of a generic.
type TypeParam struct {
	Name                              *Ident
	Bounds                            []Expr
	IsClass, IsRecord, HasConstructor bool
}

// ParamMode says how an argument is passed.
type ParamMode uint8

const (
	ByValue ParamMode = iota
	ByConst
	ByConstRef
	ByVar
	ByOut
)

// Param is a group of parameters. Without Type they are untyped.
type Param struct {
	Mode          ParamMode
	IsUniversal   bool // "univ": any type of the same size will do
	Names         []*Ident
	Type, Default Expr
}

// Linkage ties a routine or a variable to a symbol.
type Linkage struct {
	External, Public bool
	Library, Name    Expr // Name is also an alias
}

// Heading is a routine's parameters, result and directives.
type Heading struct {
	Params     []Param
	HasParams  bool // even if the parentheses are empty
	Result     Expr
	ResultName *Ident // of an operator
	Directives Directives
	Convention string // empty if it names none
	Message    Expr
	Enumerator *Ident
	Linkage
}

// Directives are the words after a heading.
type Directives uint32

const (
	Abstract Directives = 1 << iota
	Assembler
	Exportable
	Final
	Forward
	Inline
	Interrupt
	IOCheck
	Local
	NoInline
	NoReturn
	NoStackFrame
	Overload
	Override
	Deprecated
	Reintroduce
	Static
	VarArgs
	Virtual
)
