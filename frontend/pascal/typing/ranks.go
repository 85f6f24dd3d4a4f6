package typing

import (
	"math"

	"pxx/frontend/pascal/sem"
)

// How well values convert, which decides among overloads. test/overloads holds the ranks to fpc's.

// Conversion is a way to turn a value into one of another type.
type Conversion uint8

const (
	Impossible Conversion = iota
	Relabel               // the representation stays
	ToOrdinal
	ToReal
	ToFixed
	ToString
	ToChar
	ToChars
	ToPChar
	ToFirstElement
	ToSet
	ToOpenArray
	ToDynArray
	ToInterface
	ToID // of an interface type
	ToClosure
	ToNilPair
	ToVariant
	FromVariant
	FromList
	FromRoutine
	FromValue // of an operand that is still pending, or of a procedural variable that is called
	ByOperator
)

// Ranks order conversions for the choice among overloads.
const (
	Exact = iota
	Equal
	Mild        // the next four are worse by one step each
	AsUntyped   = Mild + 5
	ViaOperator = AsUntyped + 1
	BeyondFPC   = ViaOperator + 1 // harmless, but no conversion that fpc would count
)

// Match is how, and how well, a value converts.
type Match struct {
	How         Conversion
	Rank        int
	Distance    float64
	changesSign bool
	Routine     *sem.Routine
}

// Ranked is a match without a distance.
func Ranked(how Conversion, rank int) Match { return Match{How: how, Rank: rank} }

// MatchIf is Ranked, or else the match that says Impossible.
func MatchIf(possible bool, how Conversion, rank int) Match {
	if !possible {
		return Match{}
	}
	return Ranked(how, rank)
}

func rankIf(cond bool, yes, no int) int {
	if cond {
		return yes
	}
	return no
}

// Cost says how well a list of arguments suits a routine. Less is better.
type Cost struct {
	Ranks    uint64 // how many conversions there are of each rank, the worst in the highest bits
	Distance float64
}

const bitsPerRank = 7

// Add counts the conversion of one more argument.
func (a *Cost) Add(m Match) {
	a.Ranks += 1 << (bitsPerRank * m.Rank) >> bitsPerRank
	a.Distance += m.Distance
	if m.changesSign {
		a.Distance = math.Nextafter(a.Distance, math.MaxFloat64)
	}
}

// IsBeyondFPC reports whether fpc would refuse the call.
func (a Cost) IsBeyondFPC() bool { return a.Ranks>>(bitsPerRank*(BeyondFPC-1)) != 0 }
