// Package runtime is the part of the translator's runtime that is easier to write in Go.
package runtime

import (
	"math"
	"strconv"
	"unicode/utf8"
)

// fault is the value of a panic that the program did not ask for.
type fault string

func (f fault) Error() string { return "runtime error: " + string(f) }

func NilFault()          { panic(fault("invalid memory address or nil pointer dereference")) }
func DivisionFault()     { panic(fault("integer divide by zero")) }
func BoundsFault()       { panic(fault("slice bounds out of range")) }
func AssertionFault()    { panic(fault("interface conversion failed")) }
func PrintFault()        { panic(fault("a library found an internal error")) }
func UncomparableFault() { panic(fault("comparing or hashing an uncomparable type")) }

func IndexFault(index, length int) {
	panic(fault("index out of range [" + strconv.Itoa(index) + "] with length " + strconv.Itoa(length)))
}

// Describe gives the last words of a program that panics.
func Describe(cause any) string {
	switch cause := cause.(type) {
	case string:
		return "panic: " + cause + "\n"
	case error:
		return "panic: " + cause.Error() + "\n"
	}
	return "panic\n"
}

// NextRune is one step of ranging over a string.
func NextRune(s string, offset *int) rune {
	r, size := utf8.DecodeRuneInString(s[*offset:])
	*offset += size
	return r
}

// RuneString is string(n).
func RuneString(n int) string {
	if n != int(rune(n)) {
		n = utf8.RuneError
	}
	return RunesToString([]rune{rune(n)})
}

// RunesToString is string(runes).
func RunesToString(runes []rune) string {
	var bytes []byte
	for _, r := range runes {
		bytes = utf8.AppendRune(bytes, r)
	}
	return string(bytes)
}

// StringToRunes is []rune(s).
func StringToRunes(s string) []rune {
	runes := make([]rune, 0, len(s))
	for offset := 0; offset < len(s); {
		runes = append(runes, NextRune(s, &offset))
	}
	return runes
}

// Min is min for floats.
func Min(x, y float64) float64 {
	if math.IsNaN(x) || x < y || x == y && math.Signbit(x) {
		return x
	}
	return y
}

// Max is max for floats.
func Max(x, y float64) float64 { return -Min(-x, -y) }
