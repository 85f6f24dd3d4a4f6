package c_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pxx/frontend/c"
	"pxx/ir"
)

// addSeeds cuts our tests into paragraphs, since the fuzzer does better with short inputs.
func addSeeds(f *testing.F) {
	paths, _ := filepath.Glob("../../test/[ce]*/*.c")
	if len(paths) == 0 {
		f.Fatal("there are no seeds")
	}
	includes := regexp.MustCompile(`(?m)^#include <.*`)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		for i, paragraph := range strings.Split(includes.ReplaceAllString(string(text), ""), "\n\n") {
			if i == 0 || filepath.Base(filepath.Dir(path)) != "crtl" {
				f.Add(paragraph)
			}
		}
	}
}

func FuzzPreprocess(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(_ *testing.T, text string) {
		untilAbort(func() { c.Preprocess(configure(text)) })
	})
}

// Any text draws an error or gives sound IR.
func FuzzCompile(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, text string) {
		config, file := configure(text)
		module := ir.NewModule(config.Layout)
		untilAbort(func() { c.NewProgram(config, module).Add(file) })
		for _, symbol := range module.Symbols {
			if symbol.Func != nil && config.Log.Errors == 0 {
				if err := symbol.Func.Verify(); err != nil {
					t.Errorf("%s: %v", symbol.Name, err)
				}
			}
		}
	})
}
