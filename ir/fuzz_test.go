package ir

import (
	"os"
	"path/filepath"
	"testing"
)

// Any text draws an error from the parser or the verifier, or else prints as text that parses back.
func FuzzParse(f *testing.F) {
	paths, _ := filepath.Glob("opt/testdata/*.ir")
	for _, path := range append(paths, "testdata/all.ir") {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := Parse(text)
		if err != nil {
			return
		}
		for _, symbol := range m.Symbols {
			if symbol.Func != nil && symbol.Func.Verify() != nil {
				return
			}
		}
		if _, err := Parse(m.String()); err != nil {
			t.Errorf("%v, in:\n%s", err, m.String())
		}
	})
}
