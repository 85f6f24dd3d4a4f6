package main

import (
	"bytes"
	"crypto/sha256"
	"debug/elf"
	"flag"
	"fmt"
	"hash/crc32"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pxx/compiler"
	"pxx/test/harness"
	"pxx/tools/gopas"
)

var everyPair = flag.Bool("every-pair", false, "compare each program on each target, and the compiler on each host")

// What TestMain builds.
var goBuild, source, stage1 string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "pxx-selfhost")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	goBuild, source, stage1 = filepath.Join(dir, "pxx"), filepath.Join(dir, "pxx.pas"), filepath.Join(dir, "stage1")
	if err := buildBoth(); err != nil {
		panic(err)
	}
	m.Run()
}

func buildBoth() error {
	build := harness.Command{Args: []string{"go", "build", "-o", goBuild, "pxx/compiler/cmd/pxx"}}
	if _, err := build.Succeed(); err != nil {
		return err
	}
	pascal, err := gopas.Translate("pxx")
	if err != nil {
		return err
	}
	if err := os.WriteFile(source, pascal, 0o666); err != nil {
		return err
	}
	return chain{source, io.Discard}.compile(goBuild, stage1)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	bytes, err := os.ReadFile(path)
	check(t, err)
	return bytes
}

// effects are all that a run of a compiler does.
type effects struct {
	Status         int
	Stdout, Stderr string
	Files          map[string]string // the mode and the hash of each
}

// observe runs a compiler in a new folder that holds the given files.
func observe(t *testing.T, compiler string, files map[string]string, args []string) effects {
	dir := t.TempDir()
	for name, text := range files {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	outcome, err := harness.Command{Args: append([]string{compiler}, args...), Dir: dir}.Run()
	check(t, err)
	got := effects{outcome.Status, outcome.Stdout, outcome.Stderr, map[string]string{}}
	entries, err := os.ReadDir(dir)
	check(t, err)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && !entry.IsDir() {
			got.Files[entry.Name()] = fmt.Sprintf("%v %x", info.Mode(), sha256.Sum256(read(t, filepath.Join(dir, entry.Name()))))
		}
	}
	return got
}

func expectSame(t *testing.T, compiler string, files map[string]string, args ...string) {
	want := observe(t, goBuild, files, args)
	if want.Stdout == "" && want.Stderr == "" && len(want.Files) == 0 {
		t.Errorf("pxx %q does nothing", args)
	}
	if diff := cmp.Diff(want, observe(t, compiler, files, args)); diff != "" {
		t.Errorf("pxx %q (-Go +self-hosted):\n%s", args, diff)
	}
}

// eachProgram runs a subtest with the arguments that build each test program, right or wrong.
func eachProgram(t *testing.T, pattern string, test func(t *testing.T, args []string)) {
	root, err := filepath.Abs("../../test")
	check(t, err)
	paths, err := filepath.Glob(filepath.Join(root, pattern))
	check(t, err)
	programs, err := harness.Find(paths...)
	if check(t, err); len(programs) == 0 {
		t.Fatal("no program matches", pattern)
	}
	for _, p := range programs {
		t.Run(strings.TrimPrefix(p.Path, root+"/"), func(t *testing.T) {
			t.Parallel()
			args := []string{p.Path, "program"}
			for _, dir := range p.UnitDirs {
				args = append(args, "-Fu"+dir, "-Fi"+dir)
			}
			test(t, args)
		})
	}
}

func TestBothBuildsAgreeOnEveryTestProgram(t *testing.T) {
	eachProgram(t, ".", func(t *testing.T, args []string) {
		// Each program takes x86_64 and, by turns, one of the others.
		variants := harness.Variants()
		if !*everyPair {
			variants = []harness.Variant{variants[0], variants[1+int(crc32.ChecksumIEEE([]byte(t.Name())))%(len(variants)-1)]}
		}
		for _, variant := range variants {
			for _, level := range []string{"-O0", "-O2"} {
				expectSame(t, stage1, nil, slices.Concat(args, variant.Flags(), []string{level})...)
			}
		}
	})
}

// The compiler is built for other processors, and run there.
func TestOutputDoesNotDependOnTheHost(t *testing.T) {
	for _, host := range []string{"i386", "aarch64"} {
		t.Run(host, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			command, err := harness.Build(compiler.Options{Source: source, Target: host, Level: 2}, dir)
			check(t, err)
			script := filepath.Join(dir, "script")
			check(t, os.WriteFile(script, []byte("#!/bin/sh\nexec "+strings.Join(command, " ")+` "$@"`), 0o777))
			for _, path := range []string{"lang/operations.pas", "cases/c/va_arg_types.c"} {
				path, err := filepath.Abs("../../test/" + path)
				check(t, err)
				for _, variant := range harness.Variants() {
					expectSame(t, script, nil, append(variant.Flags(), path, "program")...)
				}
			}
			if host == "i386" || *everyPair {
				expectSame(t, script, nil, source, "stage")
			}
		})
	}
}

// An optimiser that hid a pointer from the collector would seldom show at the usual rate of collection.
func TestCompilerSurvivesFrequentCollection(t *testing.T) {
	collecting := harness.Executable(t.TempDir())
	_, err := harness.Command{Args: []string{goBuild, "-dgopas_collect_often", source, collecting}}.Succeed()
	check(t, err)
	eachProgram(t, "lang/generics_*.pas", func(t *testing.T, args []string) { expectSame(t, collecting, nil, args...) })
}

func TestBothBuildsTakeTheSameCommandLines(t *testing.T) {
	const depth = 100_000
	files := map[string]string{
		"a.pas":         `uses Helper; begin {$ifdef loud} WriteLn(ParamStr(1), Answer); {$endif} Halt(ParamCount) end.`,
		"lib/HELPER.pp": `unit Helper; interface const Answer = 42; implementation end.`,
		"helper.pas/a":  `A folder is no unit.`,
		"a.c":           "int a;",
		"b.c":           "int b;",
		"options":       "#ifdef unix\n-Fulib\n#endif",
		"signal.pas":    `uses BaseUnix; begin FpKill(FpGetPid, SIGKILL) end.`,
		"deep.pas":      "begin WriteLn(" + strings.Repeat("(", depth) + "1" + strings.Repeat(")", depth) + ") end.",
	}
	for line := range strings.SplitSeq(`
		--help; -h; --version; ; a.pas; deep.pas; missing.pas; lib; -; a.pas b c; a.pas -- x; --run signal.pas
		-Fulib a.pas; a.pas --unit-dir lib -o out; --unit-dir=lib a.pas -O0 -Xs -gh -j2 -Mobjfpc --verify
		-Fulib -S a.pas; -Fulib --dump-ir a.pas; -Fulib -dloud --run a.pas -- one --two; lib/HELPER.pp
		-Fulib a.pas a.pas; -Fulib a.pas lib; -Fulib a.pas missing/out; -Fulib a.pas /dev/null; -Fulib --run a.pas /dev/null
		-Fulib a.pas signal.pas; -Fulib a.pas options; @options a.pas -o options; -c -MD a.c b.c; -E a.c -o -; -E a.c -o /dev/full
		-Ful* -S2hgic -FElib -ot a; @options a.pas; @missing; -iTP -iV; -Sq a.pas
		--nonsense; --nonsense=1; -z; -zq; ---x; --=x; --output; -O9; --jobs=many; --target=none; --mode=`[1:], "\n") {
		for command := range strings.SplitSeq(line, ";") {
			expectSame(t, stage1, files, strings.Fields(command)...)
		}
	}
}

func TestStageIsStatic(t *testing.T) {
	file, err := elf.NewFile(bytes.NewReader(read(t, stage1)))
	check(t, err)
	isDynamic := func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP || p.Type == elf.PT_DYNAMIC }
	if slices.ContainsFunc(file.Progs, isDynamic) {
		t.Error("stage 1 is linked dynamically")
	}
}

// The altered stage works, but is not what the source says.
func TestAlteredStageIsCaught(t *testing.T) {
	const altered = "compiler_Usage"
	c := chain{filepath.Join(t.TempDir(), "pxx.pas"), io.Discard}
	check(t, os.WriteFile(c.source, read(t, source), 0o666))
	executable := read(t, stage1)
	all := functions(executable)
	i := slices.IndexFunc(all, func(f function) bool { return strings.HasSuffix(f.name, altered) })
	if i < 0 {
		t.Fatal("stage 1 has no function", altered)
	}
	all[i].code[0] ^= 1
	check(t, os.WriteFile(c.path("stage1"), executable, 0o777))
	if err := c.stages(); err == nil || !strings.HasSuffix(err.Error(), "in the function "+all[i].name) {
		t.Errorf("the check gives %v, want a difference in %s", err, altered)
	}
}

func TestFirstDifference(t *testing.T) {
	build := func(body string) []byte {
		dir := t.TempDir()
		path := filepath.Join(dir, "a.pas")
		check(t, os.WriteFile(path, []byte("procedure Changed; begin "+body+" end; begin Changed; WriteLn end."), 0o666))
		_, err := harness.Build(harness.Program{Path: path}.Options(0), dir)
		check(t, err)
		return read(t, harness.Executable(dir))
	}
	original := build("WriteLn('some text')")
	for want, changed := range map[string][]byte{
		"Changed":              build("WriteLn('some text'); WriteLn; WriteLn; WriteLn"),
		"outside any function": build("WriteLn('same text')"),
		"at byte 10,":          original[:10],
	} {
		if got := firstDifference(original, changed); !strings.Contains(got, want) {
			t.Errorf("found a difference %s, want %q", got, want)
		}
	}
}
