package test

import (
	"path/filepath"
	"testing"

	"pxx/compiler"
	"pxx/test/harness"
)

func TestLocalesEqualFPC(t *testing.T) {
	t.Parallel()
	harness.Need(t, harness.Locales)
	p := load(t, "testdata/locales.pas")
	theirs := builtByFPC(t, p)
	folder := t.TempDir()
	// Czech sorts ch as one letter, and Canadian French weighs accents from the end.
	locales := []string{"C", "absent_XX", "en_US", "cs_CZ", "fr_CA"}
	for _, name := range locales[2:] {
		printedBy(t, []string{"localedef", "-i", name, "-f", "UTF-8", filepath.Join(folder, name+".utf8")})
	}
	in := func(locale string, command []string) []string {
		return append([]string{"env", "LOCPATH=" + folder, "LC_ALL=" + locale + ".UTF-8"}, command...)
	}
	eachBuild(t, p, func(t *testing.T, options compiler.Options) {
		ours, err := harness.Build(options, t.TempDir())
		check(t, err)
		for _, locale := range locales {
			model := locale
			if locale == "absent_XX" {
				model = "C"
			}
			if want, got := printedBy(t, in(model, theirs), "300"), printedBy(t, in(locale, ours), "300"); got != want {
				t.Errorf("in %s:\n%.2000s", locale, harness.ChangedLines(want, got))
			}
		}
	})
}
