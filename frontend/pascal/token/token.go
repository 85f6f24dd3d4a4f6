// Package token defines Pascal's tokens and interns its words.
package token

import (
	"slices"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/source"
)

// Kind is a kind of token.
type Kind uint8

const (
	EOF Kind = iota
	Ident
	Integer
	Real
	Text

	Plus
	Minus
	Star
	Slash
	Power
	SymmetricDifference
	Equal
	NotEqual
	Less
	LessEqual
	Greater
	GreaterEqual
	Assign
	PlusAssign
	MinusAssign
	StarAssign
	SlashAssign
	LeftParen
	RightParen
	LeftBracket
	RightBracket
	Dot
	DotDot
	Comma
	Colon
	Semicolon
	Caret
	At

	And
	Array
	As
	Asm
	Begin
	BitPacked
	Case
	Class
	Const
	Constructor
	Destructor
	Div
	Do
	DownTo
	Else
	End
	Except
	Exports
	File
	Finalization
	Finally
	For
	Function
	Goto
	If
	Implementation
	In
	Inherited
	Initialization
	Interface
	Is
	Label
	Library
	Mod
	Nil
	Not
	Object
	Of
	Operator
	Or
	Otherwise
	Packed
	Procedure
	Program
	Property
	Raise
	Record
	Repeat
	ResourceString
	Set
	Shl
	Shr
	String
	Then
	ThreadVar
	To
	Try
	Type
	Unit
	Until
	Uses
	Var
	While
	With
	Xor
	numKinds

	firstKeyword = And
)

var spellings = [numKinds]string{
	"the end of the file", "an identifier", "an integer", "a real number", "a string",
	"+", "-", "*", "/", "**", "><", "=", "<>", "<", "<=", ">", ">=", ":=", "+=", "-=", "*=", "/=",
	"(", ")", "[", "]", ".", "..", ",", ":", ";", "^", "@",
	"and", "array", "as", "asm", "begin", "bitpacked", "case", "class", "const", "constructor", "destructor", "div",
	"do", "downto", "else", "end", "except", "exports", "file", "finalization", "finally", "for", "function", "goto",
	"if", "implementation", "in", "inherited", "initialization", "interface", "is", "label", "library", "mod", "nil",
	"not", "object", "of", "operator", "or", "otherwise", "packed", "procedure", "program", "property", "raise",
	"record", "repeat", "resourcestring", "set", "shl", "shr", "string", "then", "threadvar", "to", "try", "type",
	"unit", "until", "uses", "var", "while", "with", "xor",
}

func (k Kind) String() string { return spellings[k] }

// Spelled finds an operator or a keyword by its text, or gives EOF.
func Spelled(text string) Kind { return Kind(max(0, slices.Index(spellings[:], text))) }

// Quoted is how a message mentions a kind of token.
func (k Kind) Quoted() string {
	if k <= Text {
		return spellings[k]
	}
	return "'" + spellings[k] + "'"
}

// IsKeyword reports whether k is a reserved word.
func (k Kind) IsKeyword() bool { return k >= firstKeyword }

// ReservedBy gives the switches that make k a reserved word, or 0 if it always is one.
func (k Kind) ReservedBy() dialect.Flags {
	switch k {
	case Class, As, Is:
		return dialect.Classes
	case Try, Except, Finally, Raise:
		return dialect.Exceptions
	case Property:
		return dialect.Properties
	case Operator, BitPacked:
		return dialect.FPC
	case Otherwise:
		return dialect.FPC | dialect.Mac | dialect.ExtendedPascal
	case Unit, Uses, Interface, Implementation, Object, Constructor, Destructor, Inherited, Shl, Shr, String, Asm:
		return dialect.FPC | dialect.Delphi | dialect.Turbo | dialect.Mac
	case Initialization, Finalization:
		return dialect.InitFinal
	}
	return 0
}

// Token is one token.
type Token struct {
	Kind     Kind
	Pos      source.Pos
	Name     *Name // of an identifier or a keyword
	Literal  *Literal
	Switches *dialect.Switches
}

// Literal is the value of a number or a string.
type Literal struct {
	Int uint64
	// Decimal is false for an integer in another base, which is read as an Int64's bits.
	Decimal bool
	Real    float64
	// Units is a real number in ten-thousandths, if that is exact, or else 0. A Currency has more digits than a float64.
	Units int64
	Bytes string
	Wide  []uint16 // set instead of Bytes if the string needs Unicode
}
