package compiler

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/check"
	"pxx/frontend/pascal/lower"
	"pxx/frontend/source"
	"pxx/ir"
	"pxx/rtl"
)

var (
	mutants   = flag.Uint64("mutants", 200, "how many mutated programs TestMutatedPascal tries")
	firstSeed = flag.Uint64("seed", 1, "the first of their seeds")
	corpus    = flag.String("corpus", "../test/[le]*/*.pas", "a pattern for the programs to start from")
	piece     = regexp.MustCompile(`\s*(?:\{[^}]*\}|'[^'\n]*'|\w+|:=|\.\.|\S)`)
)

func samples(t testing.TB) (texts []string) {
	names, _ := filepath.Glob(*corpus)
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	return texts
}

// mutate changes a few tokens. Swapping one name for another gets past the parser, which changing bytes seldom does.
func mutate(text string, seed uint64) string {
	random, pieces := rand.New(rand.NewPCG(seed, 0)), piece.FindAllString(text, -1)
	isWord := func(p string) bool { return source.IsWordByte(p[len(p)-1]) }
	for n := seed % 5; n > 0 && len(pieces) > 1; n-- {
		at, other := random.IntN(len(pieces)), random.IntN(len(pieces))
		switch random.IntN(8) {
		case 0:
			pieces = slices.Delete(pieces, at, at+1)
		case 1:
			pieces = slices.Insert(pieces, at, slices.Clone(pieces[other:min(other+random.IntN(8), len(pieces))])...)
		default:
			if isWord(pieces[at]) == isWord(pieces[other]) {
				pieces[at] = " " + pieces[other] + " "
			}
		}
	}
	return strings.Join(pieces, "")
}

// checkText checks and lowers a program that can reach only the bundled units, and that each include file repeats.
// Unlike Compile it does not overlook a fault that follows an error.
func checkText(t *testing.T, text string) {
	c := &compilation{Options: DefaultOptions()}
	c.CheckHeap = true
	c.target, _ = c.chooseTarget()
	c.files = newFinder(&c.Options, &c.log)
	config := check.Config{Scan: c.scanConfig(), Layout: c.target.Layout, BundledUnits: func() []string { return rtl.Units()[:1] }}
	config.Scan.ListFolder = func(string) []string { return nil }
	config.Scan.Include = func(name string, pos source.Pos, unit *source.File, _ []string) *source.File {
		if unit.Bundled {
			return c.files.readBundled(name)
		}
		return c.log.AddFile(name, text, pos)
	}
	config.FindUnit = func(use ast.Use, _ *source.File, _ []string) *source.File { return c.files.bundledUnit(use.Name.Key) }
	if strings.Contains(text, ".h'") {
		return
	}
	defer func() {
		cause := recover()
		if crash, hasPlace := cause.(*ir.Crash); hasPlace {
			cause = crash.Cause
		}
		if messages := c.log.Show(source.Plain) + c.log.Show(source.JSON); cause != nil && cause != (source.Abort{}) {
			t.Errorf("%v\n%s\n%s\n%s", cause, debug.Stack(), messages, text)
		}
	}()
	program, isUnit := check.Check(config, c.log.AddFile("p.pas", text, source.NoPos))
	if c.log.Errors == 0 && !isUnit {
		module := ir.NewModule(c.target.Layout)
		module.Declare("pxx.main")
		pascal := lower.New(program, module, &c.log)
		if pascal.Resolve(); c.log.Errors == 0 {
			pascal.Finish(false)
		}
	}
}

// Any text ends in a program or a diagnostic.
func FuzzPascal(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(text, uint64(0))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		if seed != 0 {
			text = mutate(text, seed)
		}
		checkText(t, text)
	})
}

func TestMutatedPascal(t *testing.T) {
	texts := samples(t)
	for seed := *firstSeed; seed < *firstSeed+*mutants; seed++ {
		checkText(t, mutate(texts[seed/5%uint64(len(texts))], seed))
	}
}
