// Package token defines C's tokens and interned names.
package token

import "pxx/frontend/source"

// Token is a preprocessing token. A keyword is an Ident until it reaches the parser.
type Token struct {
	Head
	Name *Name  // of an identifier
	Text string // the spelling
}

// Head is apart because Go keeps a struct in registers only if it has at most four fields.
type Head struct {
	Kind  Kind
	Flags Flags
	Pos   source.Pos // of a token from a macro's body: where the outermost macro was used
}

// New makes a token that has no position yet.
func New(kind Kind, text string) Token { return Token{Head: Head{Kind: kind}, Text: text} }

// End is the token at the end of the input.
func End(pos source.Pos) Token { return Token{Head: Head{Pos: pos}} }

// Flags say what came before a token, and what may become of it.
type Flags uint8

const (
	Space     Flags = 1 << iota // white space comes before it
	LineStart                   // it is the first on its line
	NoExpand                    // it named a macro while that was being expanded
)

// Kind is the class of a token.
type Kind uint8

const (
	EOF Kind = iota
	Ident
	Number
	CharLiteral
	String
	Other // a character that belongs to no token, or a quote that is never closed

	LParen
	RParen
	LBracket
	RBracket
	LBrace
	RBrace
	Comma
	Semicolon
	Colon
	Question
	Tilde
	Not
	Dot
	Arrow
	Ellipsis
	Increment
	Decrement
	Hash
	HashHash
	Assign

	OrOr
	AndAnd
	Equal
	NotEqual
	Less
	Greater
	LessEqual
	GreaterEqual

	// These ten operators and their assignments are in the same order.
	Star
	Slash
	Percent
	Plus
	Minus
	ShiftLeft
	ShiftRight
	And
	Xor
	Or
	StarAssign
	SlashAssign
	PercentAssign
	PlusAssign
	MinusAssign
	ShiftLeftAssign
	ShiftRightAssign
	AndAssign
	XorAssign
	OrAssign

	Asm
	Break
	Case
	Continue
	Default
	Do
	Else
	For
	Goto
	If
	Return
	Switch
	While
	LocalLabel
	Sizeof
	Alignof
	GNUAlignof
	Generic
	StaticAssert
	Extension
	ComplexPart

	// From here on, a keyword starts a declaration.
	Typedef
	Extern
	Static
	Auto
	Register
	ThreadLocal
	Inline
	Noreturn

	// From here on, it starts a type name too.
	Const
	Volatile
	Restrict
	Atomic
	Alignas
	Attribute
	Struct
	Union
	Enum
	Typeof
	AutoType
	Void
	Bool
	Char
	Short
	Int
	Long
	Float
	Double
	Signed
	Unsigned
	Complex
	Int128

	numKinds
)

var spellings = [numKinds]string{
	EOF: "the end of the file", Ident: "an identifier", Number: "a number", CharLiteral: "a character", String: "a string",
	LParen: "(", RParen: ")", LBracket: "[", RBracket: "]", LBrace: "{", RBrace: "}", Comma: ",", Semicolon: ";",
	Colon: ":", Question: "?", Tilde: "~", Not: "!", Dot: ".", Arrow: "->", Ellipsis: "...", Increment: "++",
	Decrement: "--", Hash: "#", HashHash: "##", Assign: "=", OrOr: "||", AndAnd: "&&", Equal: "==", NotEqual: "!=",
	Less: "<", Greater: ">", LessEqual: "<=", GreaterEqual: ">=", Star: "*", Slash: "/", Percent: "%", Plus: "+",
	Minus: "-", ShiftLeft: "<<", ShiftRight: ">>", And: "&", Xor: "^", Or: "|",

	Asm: "asm", Break: "break", Case: "case", Continue: "continue", Default: "default", Do: "do", Else: "else",
	For: "for", Goto: "goto", If: "if", Return: "return", Switch: "switch", While: "while", LocalLabel: "__label__",
	Sizeof: "sizeof", Alignof: "_Alignof", GNUAlignof: "__alignof__", Generic: "_Generic",
	StaticAssert: "_Static_assert", Extension: "__extension__", ComplexPart: "__real__",
	Typedef: "typedef", Extern: "extern", Static: "static", Auto: "auto", Register: "register",
	ThreadLocal: "_Thread_local", Inline: "inline", Noreturn: "_Noreturn", Const: "const", Volatile: "volatile",
	Restrict: "restrict", Atomic: "_Atomic", Alignas: "_Alignas", Attribute: "__attribute__", Struct: "struct",
	Union: "union", Enum: "enum", Typeof: "typeof", AutoType: "__auto_type", Void: "void", Bool: "_Bool",
	Char: "char", Short: "short", Int: "int", Long: "long", Float: "float", Double: "double", Signed: "signed",
	Unsigned: "unsigned", Complex: "_Complex", Int128: "__int128",
}

// Quoted describes the kind in a message.
func (k Kind) Quoted() string {
	if k <= Other {
		return spellings[k]
	}
	return "'" + spellings[k] + "'"
}

var precedences = [numKinds]int8{
	OrOr: 1, AndAnd: 2, Or: 3, Xor: 4, And: 5, Equal: 6, NotEqual: 6, Less: 7, Greater: 7, LessEqual: 7,
	GreaterEqual: 7, ShiftLeft: 8, ShiftRight: 8, Plus: 9, Minus: 9, Star: 10, Slash: 10, Percent: 10,
}

// Precedence is how tightly a binary operator binds, from 1; it is 0 for other tokens.
func (k Kind) Precedence() int { return int(precedences[k]) }

// IsComparison reports whether k is one of the six relations.
func (k Kind) IsComparison() bool { return k >= Equal && k <= GreaterEqual }

// IsCompoundAssignment reports whether k is such as +=.
func (k Kind) IsCompoundAssignment() bool { return k >= StarAssign && k <= OrAssign }

// Operator gives + for +=.
func (k Kind) Operator() Kind { return k - StarAssign + Star }
