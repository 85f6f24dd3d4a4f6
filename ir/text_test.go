package ir

import (
	"os"
	"strings"
	"testing"
	"unsafe"
)

func TestInstSize(t *testing.T) {
	if size := unsafe.Sizeof(Inst{}); size != 40 {
		t.Errorf("an Inst takes %d bytes, want 40", size)
	}
}

func TestTextRoundTrips(t *testing.T) {
	text, err := os.ReadFile("testdata/all.ir")
	if err != nil {
		t.Fatal(err)
	}
	m, err := Parse(string(text))
	if err != nil {
		t.Fatal(err)
	}
	if got := m.String(); got != string(text) {
		t.Errorf("printed as:\n%s", got)
	}
	if err := m.Symbols[m.Lookup("f")].Func.Verify(); err != nil {
		t.Error(err)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for body, want := range map[string]string{
		"a:|return %x":                         "line 3: there is no value %x",
		"a:|jump b":                            "there is no block b",
		"a:|frob 1":                            "there is no instruction frob",
		"a:|return @g":                         "@g is not declared",
		"a:|return 1 2":                        "unexpected",
		"a:|a:":                                "defined twice",
		"a:|jump b|b:|%x = phi i32|return %x":  "each predecessor once",
		"a:|return 1L":                         "wrong types",
		"a:|%x = add i32 1, 2L|return %x":      "wrong types",
		"a:|%x = call (i32) i32 @f|return %x":  "wrong types",
		"a:|%x = load i32 $0|return %x":        "malformed slotaddr",
		"a:|%x = neg i32 %x|return %x":         "does not dominate",
		"a:|%x = neg i32 1":                    "terminator",
		"a:|jump b|b:":                         "reachable but empty",
		"a:|jump a":                            "is the entry",
		"a:|branch 1, b, b|b:|return 1":        "same successor twice",
		"a:|jump b|b: pad|return 1":            "is a pad",
		"a:|jump b|b: handler c|jump c|c:":     "no pad",
		"a:|switch 1, b, case 2 to 1 b|b:":     "does not fit",
		"a:|jump b|b:|%x = param i32 0|jump b": "outside the entry",

		"a:|jump b|b: handler p|%x = neg i32 1|return 1|p: pad|return %x": "does not dominate",
	} {
		m, err := Parse("func @f() i32 {\n" + strings.ReplaceAll(body, "|", "\n") + "\n}")
		if err == nil {
			err = m.Symbols[1].Func.Verify()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", body, err, want)
		}
	}
}
