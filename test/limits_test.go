package test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pxx/compiler"
)

// numbered repeats a format whose arguments are a number and the one before it.
func numbered(format string, count int) string {
	var text strings.Builder
	for i := 1; i <= count; i++ {
		fmt.Fprintf(&text, format, i, i-1)
	}
	return text.String()
}

// Each limit of docs/dialect.md ends a compilation with a message.
func TestPascalLimits(t *testing.T) {
	t.Parallel()
	const million, listed, nests = 1000000, 5000, "nests more than 5000 deep"
	const chain = "more than 100000 links"
	repeat := strings.Repeat
	for name, c := range map[string]struct{ text, message string }{
		"parentheses":     {"begin WriteLn(" + repeat("(", million) + "1" + repeat(")", million) + ") end.", nests},
		"operators":       {"var A: Byte; begin A := " + repeat("A + ", million) + "1 end.", chain},
		"else if":         {"var A: Boolean; begin " + repeat("if A then else ", million) + " end.", chain},
		"statements":      {repeat("begin ", million), nests},
		"with":            {"var R: record end; begin with " + repeat("R, ", million) + "R do end.", nests},
		"types":           {"type T = " + repeat("record A: ", million), nests},
		"dimensions":      {"type T = array[" + repeat("0..0, ", million), nests},
		"routines":        {repeat("procedure P; ", million), nests},
		"dotted name":     {"uses " + repeat("A.", million), nests},
		"condition":       {"{$if " + repeat("(", million) + "}", "nests more than 200 deep"},
		"finally":         {"{$mode objfpc} begin " + repeat("try finally ", 40) + repeat("end ", 40) + "end.", "finally parts nest more than 8 deep"},
		"self-inclusion":  {"{$i p.pas}", "nest more than 64 deep"},
		"inclusions":      {"{$ifndef Main}{$define Main}" + repeat("{$i empty.inc}", 10001) + "{$endif}", "more than 10000 times"},
		"macros":          {"{$macro on}{$define M0 := ;}" + numbered("{$define M%d := M%[2]d M%[2]d}", 50) + "begin M50 end.", "expand to more than 4 MiB"},
		"generic type":    {"{$mode delphi} type A<T> = class X: A<A<T>> end; var V: A<Byte>; begin end.", "does not come to an end"},
		"generic routine": {"{$mode delphi} procedure F<T>; type R = record end; Q = record end; begin F<R>; F<Q> end; begin F<Byte> end.", "does not come to an end"},
		"type parameters": {"{$mode delphi} type A<" + numbered("T%[1]d, ", 16) + "T> = class end; begin end.", "at most 16 parameters"},
		"parameters":      {"procedure P(" + numbered("A%[1]d, ", listed) + "A: Byte); begin end; begin end.", "more than 4096 parameters"},
		"overloads":       {numbered("type T%[1]d = record end; procedure P(A: T%[1]d); begin end; ", listed) + "begin end.", "more than 4096 overloads"},
		"concat":          {"var S: string; begin S := Concat(" + repeat("S, ", listed) + "S) end.", "more than 4096 arguments"},
		"temporaries":     {"{$H+} var S: string; begin Write(" + repeat("S + S, ", 20000) + "S) end.", "more than 16384 temporary"},
		"string case":     {"var S: string; begin case S of " + numbered("'%[1]d': ;", listed) + " end end.", "more than 4096 labels"},
		"inline":          {"begin " + numbered("var A%[1]d := 0; ", listed) + "end.", "more than 4096 inline variables"},
		"ancestors":       {"{$mode objfpc} type T0 = class end; " + numbered("T%d = class(T%d) end; ", listed) + "begin end.", "more than 4096 ancestors"},
		"parts":           {"type T0 = record end; " + numbered("T%d = record A, B: T%d end; ", 60) + "begin end.", "more than 65536 fields"},
		"text":            {"{$H+} const S0 = 'xx'; " + numbered("S%d = S%[2]d + S%[2]d; ", 50) + "begin end.", "longer than 16 MiB"},
		"initial value":   {"const A: array[0..1 shl 30] of Char = 'x'; begin end.", "at most 256 MiB"},
		"frame":           {"procedure P; var A: array[0..1 shl 30] of Word; begin A[1] := 1 end; begin P end.", "more than 1 GiB of stack"},
		"data":            {"var A: array[0..1 shl 40] of Byte; begin ReadLn(A[1]); WriteLn(A[A[1]]) end.", "more than 1.75 GiB"},
		"errors":          {"begin " + numbered("A%[1]d; ", 100) + "end.", "stopping after 50 errors"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			options := compiler.DefaultOptions()
			options.Source = filepath.Join(t.TempDir(), "p.pas")
			check(t, os.WriteFile(options.Source, []byte(c.text), 0o666))
			check(t, os.WriteFile(filepath.Join(filepath.Dir(options.Source), "empty.inc"), nil, 0o666))
			expectLimit(t, options, c.message)
		})
	}
}

// The limits that are met only with real files, or at the link. Those of the C frontend are tested there.
func TestSizeLimits(t *testing.T) {
	t.Parallel()
	const tooLarge = "huge is larger than the limit of 256 MiB"
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "huge"), nil, 0o666))
	check(t, os.Truncate(filepath.Join(dir, "huge"), 1<<36)) // a hole, which takes no room
	for _, c := range []struct{ name, text, message string }{
		{"include.pas", "{$i huge}", tooLarge},
		{"include.c", `#include "huge"`, tooLarge},
		{"data.c", "char a[1LL << 31]; int main(int n) { return a[n]++; }", "more than 1.75 GiB"},
	} {
		options := compiler.DefaultOptions()
		options.Source = filepath.Join(dir, c.name)
		check(t, os.WriteFile(options.Source, []byte(c.text), 0o666))
		expectLimit(t, options, c.message)
	}
}

func expectLimit(t *testing.T, options compiler.Options, message string) {
	t.Helper()
	if result := compiler.Compile(options); result.Status != compiler.StatusError || !strings.Contains(result.Messages, message) {
		t.Errorf("status %d, want an error with %q\n%.500s", result.Status, message, result.Messages)
	}
}
