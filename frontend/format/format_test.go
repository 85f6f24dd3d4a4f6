package format

import (
	"fmt"
	"strings"
	"testing"
)

func TestCheck(t *testing.T) {
	pointerTo := func(target Type) Arg { return Arg{Type: Type{Class: Pointer}, Target: target} }
	args := map[string]Arg{
		"int": {Type: Type{Integer, 4}}, "long": {Type: Type{Integer, 8}}, "double": {Type: Type{Float, 8}},
		"ldouble": {Type: Type{Class: LongDouble}}, "record": {},
		"char*": pointerTo(Type{Integer, 1}), "short*": pointerTo(Type{Integer, 2}), "int*": pointerTo(Type{Integer, 4}),
		"float*": pointerTo(Type{Float, 4}), "void*": pointerTo(Type{Class: Unknown}),
		"char**": pointerTo(Type{Class: Pointer}),
	}
	for _, test := range []struct {
		kind             Kind
		text, args, want string
	}{
		{Printf, "%% %m %-+08.3hhd %lu %zx %jd %c", "int long long long int", ""},
		{Printf, "%*.*f %Lg %la", "int int double ldouble double", ""},
		{Printf, "%s %s %ls %p %n", "char* void* int* float* int*", ""},
		{Printf, "%2$s %1$d %3$*1$f", "int char* double", ""},
		{Printf, "%d\x00%d", "int", ""},
		{Printf, "%ld", "int", "0: '%ld' needs a 64-bit integer, but the argument is of type int"},
		{Printf, "%d%f", "int ldouble", "1: '%f' needs a double, but the argument is of type ldouble"},
		{Printf, "%*d", "long int", "0: '%*' needs a 32-bit integer, but the argument is of type long"},
		{Printf, "%p", "record", "0: '%p' needs a pointer, but the argument is of type record"},
		{Printf, "%d %3$d", "int int", "-1: '%3$d' has no argument"},
		{Printf, "%d", "int int", "1: the format has no conversion for this argument"},
		{Printf, "%y", "int", "-1: '%y' is not a valid conversion"},
		{Printf, "50%", "", "-1: '%' is not a valid conversion"},
		{Scanf, "%hd %*d %5s %[^]%] %f %c %ms %p", "short* char* char* float* char* char** char**", ""},
		{Scanf, "%d", "int", "0: '%d' needs a pointer to a 32-bit integer, but the argument is of type int"},
		{Scanf, "%lf", "float*", "0: '%lf' needs a pointer to a double, but the argument is of type float*"},
		{Scanf, "%[a", "char*", "-1: '%[a' is not a valid conversion"},
	} {
		var tail []Arg
		for _, name := range strings.Fields(test.args) {
			arg := args[name]
			arg.Name = name
			tail = append(tail, arg)
		}
		got := ""
		for _, problem := range Check(test.kind, test.text, tail, Sizes{Long: 8, WChar: 4}) {
			got += fmt.Sprintf("%d: %s", problem.Arg, problem.Message)
		}
		if got != test.want {
			t.Errorf("%q with %s: got %q, want %q", test.text, test.args, got, test.want)
		}
	}
}
