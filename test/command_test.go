package test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pxx/compiler"
	"pxx/test/harness"
)

// session is a user in a folder of their own, with the real command.
type session struct {
	*testing.T
	pxx, dir string
}

func (s session) write(name, text string) {
	path := filepath.Join(s.dir, name)
	check(s.T, os.MkdirAll(filepath.Dir(path), 0o777))
	check(s.T, os.WriteFile(path, []byte(text), 0o666))
}

func (s session) read(name string) string {
	s.Helper()
	text, err := os.ReadFile(filepath.Join(s.dir, name))
	check(s.T, err)
	return string(text)
}

func (s session) expect(status int, args ...string) harness.Outcome {
	s.Helper()
	outcome, err := harness.Command{Args: args, Dir: s.dir, Input: "typed\n"}.Run()
	check(s.T, err)
	if outcome.Status != status {
		s.Errorf("%q: status %d, want %d\n%s", args[1:], outcome.Status, status, outcome.Stderr)
	}
	return outcome
}

// succeeds runs pxx on arguments that spaces separate, and gives its standard output.
func (s session) succeeds(args string) string {
	s.Helper()
	outcome := s.expect(0, append([]string{s.pxx}, strings.Fields(args)...)...)
	s.equal(outcome.Stderr, "")
	return outcome.Stdout
}

// fails gives the standard error.
func (s session) fails(args string) string {
	s.Helper()
	outcome := s.expect(1, append([]string{s.pxx}, strings.Fields(args)...)...)
	s.equal(outcome.Stdout, "")
	return outcome.Stderr
}

func (s session) equal(got, want string) {
	s.Helper()
	if got != want {
		s.Errorf("got %q, want %q", got, want)
	}
}

func (s session) contains(got, want string) {
	s.Helper()
	if !strings.Contains(got, want) {
		s.Errorf("%q is not in %.500q", want, got)
	}
}

func (s session) holdsOnly(names string) {
	s.Helper()
	entries, err := os.ReadDir(s.dir)
	check(s.T, err)
	var found []string
	for _, entry := range entries {
		found = append(found, entry.Name())
	}
	s.equal(strings.Join(found, " "), names)
}

func TestCommand(t *testing.T) {
	t.Parallel()
	pxx := filepath.Join(t.TempDir(), "pxx")
	_, err := harness.Command{Args: []string{"go", "build", "-o", pxx, "pxx/compiler/cmd/pxx"}}.Succeed()
	check(t, err)
	for name, scenario := range map[string]func(session){
		"outputs": outputs, "information": information, "symbols": symbols, "modes": modes, "search": search,
		"run": run, "usage": usage, "diagnostics": diagnostics, "failure": failure, "inputs": inputs, "saved": saved,
		"link errors": linkErrors, "stdcall": onVariants(true, stdCalls),
		"linking": onVariants(true, linking), "objects": onVariants(true, objects), "libraries": onVariants(true, libraries),
		"runtime of gcc": onVariants(true, gccsRuntime), "freestanding objects": onVariants(false, freestandingObjects),
		"built-in libraries": onVariants(false, builtInLibraries), "loaded libraries": onVariants(true, loadedLibraries),
		"pascal library": onVariants(true, pascalLibrary), "c library": onVariants(true, cLibrary),
		"unloaded library": unloadedLibrary, "library in python": libraryInPython, "library mistakes": libraryMistakes,
		"depfile": depfile, "times": times, "help": help, "as cc": asCC, "alone": alone,
		"zlib header": zlibHeader, "sqlite header": sqliteHeader, "own header": ownHeader,
		"raise through crtl": raiseThroughCrtl, "preprocessing": preprocessing, "once only": onceOnly,
		"fpc outputs": fpcOutputs, "fpc switches": fpcSwitches, "fpc paths": fpcPaths, "fpc messages": fpcMessages,
		"option files": optionFiles, "unit alone": unitAlone, "assembler": assembler, "system headers": systemHeaders,
		"kept files": keptFiles, "replaced files": replacedFiles, "failed writes": failedWrites, "build time": buildTime,
		"development names": developmentNames, "standards": standards, "refused attributes": refusedAttributes,
		"volatile bit-fields": volatileBitFields, "visibility": visibility, "priorities": onVariants(true, priorities),
		"same headers": onVariants(true, sameHeaders), "shared times": onVariants(true, sharedTimes),
		"long chains": longChains, "project options": projectOptions, "search order": searchOrder,
		"heap units": heapUnits, "check only": checkOnly, "colour": colour, "json": diagnosticsAsJSON,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := session{t, pxx, t.TempDir()}
			s.write("hello.pas", "begin WriteLn('hello') end.")
			scenario(s)
		})
	}
}

func outputs(s session) {
	for _, args := range []string{"", "a", "-o b", "-oc -O0", "-O1 -Xs -j3 --output=d"} {
		s.equal(s.succeeds("hello.pas "+args), "")
	}
	s.succeeds("-O3 --target=x86_64 --verify -gh hello.pas e")
	s.holdsOnly("a b c d e hello hello.pas")
	for _, name := range strings.Fields("hello a b c d e") {
		s.equal(s.expect(0, "./"+name).Stdout, "hello\n")
	}
	s.write("elsewhere/hello.pas", s.read("hello.pas"))
	s.succeeds("elsewhere/hello.pas")
	if s.read("elsewhere/hello") != s.read("hello") {
		s.Error("the executable depends on the source's folder")
	}
}

func information(s session) {
	s.equal(s.succeeds("--version"), "pxx "+compiler.Version+"\n")
	for _, option := range strings.Fields("-oNAME --target -OLEVEL -dNAME -uNAME -FuDIR -FiDIR -MMODE --dump-ir -S --run") {
		s.contains(s.succeeds("--help-all"), option)
	}
	s.contains(s.succeeds("--dump-ir hello.pas"), "\nfunc @")
	s.succeeds("-S hello.pas")
	s.contains(s.read("hello.s"), "_start:\n")
	s.write("alone.pas", "unit alone; interface implementation end.")
	s.succeeds("alone.pas")
	s.holdsOnly("alone.pas hello.pas hello.s")
}

func symbols(s session) {
	s.write("p.pas", `{$macro on} begin {$ifdef A} Write('A'); {$endif} {$ifdef FPC} Write('F'); {$endif}
		{$ifdef N} Write(N) {$endif} end.`)
	for args, want := range map[string]string{"": "F", "-da": "AF", "-dA -uA": "F", "-uFPC -dA": "A", "-dN:=6*7": "F42"} {
		s.equal(s.succeeds(args+" --run p.pas"), want)
	}
}

func modes(s session) {
	s.write("p.pas", "var S: string; begin Write(SizeOf(Integer), ' ', SizeOf(S) = 256) end.")
	for args, want := range map[string]string{"": "2 TRUE", "-Mtp": "2 TRUE", "-Mobjfpc": "4 TRUE", "-MDelphi": "4 FALSE"} {
		s.equal(s.succeeds(args+" --run p.pas"), want)
	}
}

func search(s session) {
	s.write("p.pas", "uses Far; begin Write(Name, {$i one.inc}, {$i two.inc}) end.")
	s.write("lib/FAR.pas", "unit Far; interface const Name = 'far'; implementation end.")
	s.write("a/one.inc", "1")
	s.write("b/two.inc", "2")
	s.equal(s.succeeds("-Fulib -Fia -Ib --run p.pas"), "far12")
	s.contains(s.fails("-Fia -Ib p.pas"), "p.pas:1:6: error: cannot find unit 'Far'")
	s.contains(s.fails("-Fulib -Fia p.pas"), "two.inc")
}

func run(s session) {
	s.write("echo.pas", load(s.T, "testdata/echo.pas").Text)
	outcome := s.expect(4, s.pxx, "--run", "echo.pas", "--", "-O2", "two words", "", "$HOME;*")
	s.equal(outcome.Stdout, "[-O2][two words][][$HOME;*]<typed>\n")
	s.write("leak.pas", "begin GetMem(5) end.")
	s.equal(s.expect(0, s.pxx, "-gh", "--run", "leak.pas").Stderr, "heap: leaked block of 5 bytes\n")
}

func usage(s session) {
	for args, want := range map[string]string{
		"":                       "no source file",
		"absent.pas":             "cannot read absent.pas",
		". out":                  "cannot read .",
		"--frob hello.pas":       "--frob",
		"-O7 hello.pas":          "the levels are",
		"-Mcobol hello.pas":      "the modes are",
		"--target=vax hello.pas": "x86_64",
		"-j0 hello.pas":          "from 1 to",
		"hello.pas a b":          "at most one output",
		"-oa hello.pas b":        "at most one output",
		"hello.pas -- a":         "need --run",
		"--run -S hello.pas":     "needs an executable",
		"hello.pas absent/out":   "cannot write absent/out",
	} {
		message := s.fails(args)
		s.contains(message, "pxx: error: ")
		s.contains(message, want)
	}
	s.holdsOnly("hello.pas")
}

func failure(s session) {
	s.succeeds("hello.pas")
	before := s.read("hello")
	s.write("hello.pas", "begin WriteLn(; end.")
	s.fails("hello.pas")
	s.fails("--run hello.pas")
	s.write("hello.pas", "begin WriteLn('changed') end.")
	s.contains(s.expect(1, "sh", "-c", `ulimit -f 2; "$0" hello.pas`, s.pxx).Stderr, "file too large")
	s.contains(s.fails("hello.pas /dev/full"), "no space left")
	s.contains(s.fails("hello.pas /proc/hello"), "cannot write /proc/hello")
	if s.read("hello") != before {
		s.Error("a failed build changed the earlier output")
	}
	s.holdsOnly("hello hello.pas")
}

func inputs(s session) {
	files := map[string]string{
		"p.pas": "uses u; begin {$i i.inc} end.", "u.pas": "unit u; interface implementation end.",
		"i.inc": "WriteLn", "bare": "begin end.",
	}
	for name, text := range files {
		s.write(name, text)
	}
	check(s.T, os.Symlink("p.pas", filepath.Join(s.dir, "link")))
	for _, args := range []string{"p.pas p.pas", "p.pas ./u.pas", "p.pas i.inc", "-S p.pas i.inc", "p.pas link", "bare"} {
		s.contains(s.fails(args), "would overwrite")
	}
	for name, text := range files {
		s.equal(s.read(name), text)
	}
}

// saved gives source files as editors leave them.
func saved(s session) {
	for _, text := range []string{
		"\xEF\xBB\xBFbegin\r\n  Write('ok') // note\r\nend.\r\n",
		"begin\r  // note\r  Write('ok')\rend.\r",
		"begin\fWrite('ok') { caf\xE9 } end.\x1A\x00junk",
	} {
		s.write("p.pas", text)
		s.equal(s.succeeds("--run p.pas"), "ok")
	}
	s.write("p.pas", "\xFF\xFEb\x00e\x00g\x00i\x00n\x00")
	s.contains(s.fails("p.pas"), "UTF-16")
	s.write("p.pas", "b\x00e\x00g\x00i\x00n\x00")
	s.contains(s.fails("p.pas"), "UTF-16")
	s.write("p.pas", "begin\u00A0end.")
	s.contains(s.fails("p.pas"), "a no-break space")
	s.write("mon été/MAIN.PAS", "uses Tools; begin Write({$i 'Sub Dir\\value.inc'}, Two) end.")
	s.write("mon été/TOOLS.PAS", "\xEF\xBB\xBFunit Tools; interface const Two = 2; implementation end.")
	s.write("mon été/Sub Dir/VALUE.INC", "\xEF\xBB\xBF1 // no newline")
	s.equal(s.expect(0, s.pxx, "--run", "mon été/MAIN.PAS").Stdout, "12")
	s.write("MAIN.C", "#include <stdio.h>\r\nint main(void) { printf(\"C\"); }")
	s.equal(s.succeeds("--run MAIN.C"), "C")
	s.write("p.pas", "")
	s.contains(s.fails("p.pas"), "p.pas:1:1: error: ")
}
