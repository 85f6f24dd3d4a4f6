package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pxx/test/harness"
)

func TestVerdicts(t *testing.T) {
	harness.Need(t, harness.FPC)
	const who = "begin WriteLn(1); WriteLn({$ifdef pxx} 'a' {$else} 'b' {$endif}) end."
	for source, want := range map[string]finding{
		"begin WriteLn(1) end.":              {same, ""},
		who:                                  {different, "\n  fpc    2 \"b\\n\"\n  pxx      \"a\\n\""},
		"{ test: differs on purpose }" + who: {listed, "on purpose"},
		"begin {$ifdef pxx} Halt(3) {$endif} end.": {different, "status 0 with fpc, 3 with pxx"},
		"{ test: differs anyhow } begin X end.":    {different, "pxx ends with status 1"},
	} {
		path := filepath.Join(t.TempDir(), "p.pas")
		if err := os.WriteFile(path, []byte(source), 0o666); err != nil {
			t.Fatal(err)
		}
		p, err := harness.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		if got := compare(p, p.Options(2)); got.verdict != want.verdict || !strings.Contains(got.detail, want.detail) {
			t.Errorf("%s gives %q, want %q", source, got, want)
		}
	}
}
