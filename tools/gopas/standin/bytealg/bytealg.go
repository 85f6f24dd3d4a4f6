// Package bytealg stands in for internal/bytealg, with plain loops.
package bytealg

import "cmp"

// These limits make the callers choose IndexString and Index for every search.
const (
	MaxLen        = 1 << 62
	MaxBruteForce = 1 << 62
)

// PrimeRK is the base of the rolling hash.
const PrimeRK = 16777619

type text interface{ string | []byte }

func Cutover(n int) int { return n }

func MakeNoZero(n int) []byte { return make([]byte, n) }

func Compare(a, b []byte) int { return CompareString(string(a), string(b)) }

func CompareString(a, b string) int { return cmp.Compare(a, b) }

func Count[T text](s T, c byte) (n int) {
	for i := range len(s) {
		if s[i] == c {
			n++
		}
	}
	return n
}

func IndexByte[T text](s T, c byte) int {
	for i := range len(s) {
		if s[i] == c {
			return i
		}
	}
	return -1
}

func LastIndexByte[T text](s T, c byte) int {
	i := len(s) - 1
	for i >= 0 && s[i] != c {
		i--
	}
	return i
}

func isAt[T text](s, part T, start int) bool {
	for i := range len(part) {
		if s[start+i] != part[i] {
			return false
		}
	}
	return true
}

func Index[T text](s, part T) int {
	for i := range len(s) - len(part) + 1 {
		if isAt(s, part, i) {
			return i
		}
	}
	return -1
}

func LastIndexRabinKarp[T text](s, part T) int {
	i := len(s) - len(part)
	for i >= 0 && !isAt(s, part, i) {
		i--
	}
	return max(i, -1)
}

func IndexRabinKarp[T text](s, part T) int     { return Index(s, part) }
func IndexString(s, part string) int           { return Index(s, part) }
func CountString(s string, c byte) int         { return Count(s, c) }
func IndexByteString(s string, c byte) int     { return IndexByte(s, c) }
func LastIndexByteString(s string, c byte) int { return LastIndexByte(s, c) }

// HashStrRev gives the rolling hash of a string read backwards, and the base to the power of its length.
func HashStrRev(s string) (hash, power uint32) {
	power = 1
	for i := range len(s) {
		hash += uint32(s[i]) * power
		power *= PrimeRK
	}
	return hash, power
}
