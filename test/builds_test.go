package test

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"pxx/compiler"
	"pxx/test/harness"
)

// pxx in other people's builds, and on their machines.

// makeRebuildsFor shows that make knows of a file: the build is up to date until that is newer.
func (s session) makeRebuildsFor(name string) {
	s.Helper()
	s.expect(0, "make", "-q")
	path, now := filepath.Join(s.dir, name), time.Now()
	check(s.T, os.Chtimes(path, now, now.Add(time.Hour)))
	s.expect(1, "make", "-q")
	check(s.T, os.Chtimes(path, now, now.Add(-time.Hour)))
}

func depfile(s session) {
	harness.Need(s.T, harness.Make)
	parts := []string{"my units/greeter.pas", "my units/cost $5 #1: é.inc", "my units/b.h", "my units/100%.c"}
	s.write(parts[0], "unit Greeter; interface uses B in 'b.h'; {$I 'cost $5 #1: é.inc'}{$L '100%.c'} implementation end.")
	s.write(parts[1], "const Text = 'hello';")
	s.write(parts[2], "#include <stdio.h>\n")
	s.write(parts[3], "int unused;")
	s.write("the main.pas", "uses Greeter; begin WriteLn(Text) end.")
	s.write("Makefile", "the\\ main:\n\t"+s.pxx+" '-Fumy units' --depfile main.d 'the main.pas'\n-include main.d\n")
	s.expect(0, "make")
	for _, name := range append(parts, "the main.pas") {
		s.makeRebuildsFor(name)
	}
	s.write(parts[0], "unit Greeter; interface const Text = 'alone'; implementation end.")
	s.expect(0, "rm", parts[1], parts[2])
	s.expect(0, "make")
	s.equal(s.expect(0, "./the main").Stdout, "alone\n")
	s.contains(s.fails("--depfile hello.pas hello.pas"), "would overwrite")
	s.contains(s.fails("--depfile x.d hello.pas -o a;b"), "make has no way to spell the name a;b")
}

func asCC(s session) {
	harness.Need(s.T, harness.Make)
	s.write("jump.h", "#include <setjmp.h>\n#include <stdio.h>\nextern jmp_buf back; void leave(void);")
	s.write("main.c", `#include "jump.h"`+"\n"+`int main(void) { if (!setjmp(back)) leave(); puts("back"); }`)
	s.write("leave.c", `#include "jump.h"`+"\njmp_buf back; void leave(void) { longjmp(back, 1); }")
	s.write("Makefile", "CC = "+s.pxx+`
CFLAGS = -std=c99 -Wall -Wextra -Werror -pedantic -O2 -fPIC -fno-strict-aliasing -march=native -MMD -MP
LDLIBS = -lm
main: main.o leave.o
-include main.d leave.d
`)
	s.expect(0, "make")
	s.equal(s.expect(0, "./main").Stdout, "back\n")
	s.makeRebuildsFor("jump.h")
	for _, option := range []string{"-fshort-enums", "-funsigned-char", "-Wl,-E"} {
		s.contains(s.fails(option+" main.c"), "unknown option "+option)
	}
}

func times(s session) {
	report := s.expect(0, s.pxx, "--time", "hello.pas").Stderr
	stages := regexp.MustCompile(`(?m) +\d+\.\d ms +\d+%$`).ReplaceAllString(report, "")
	s.equal(stages, "checking\nlowering\noptimising\ngenerating code\nlinking\ntotal\n")
	s.contains(report, " 100%\n")
}

func help(s session) {
	if lines := strings.Count(s.succeeds("--help"), "\n"); lines > 50 {
		s.Errorf("the help has %d lines", lines)
	}
	all := s.succeeds("--help-all")
	for _, flag := range compiler.Flags() {
		s.contains(all, "--"+flag.Name)
	}
}

// alone has a copy of the binary build and run a program, in an empty folder and an empty environment.
func alone(s session) {
	s.dir = s.TempDir()
	s.expect(0, "cp", s.pxx, "pxx")
	s.write("p.pas", "uses SysUtils; begin WriteLn(Format('%.2f %d', [3.5, GetEnvironmentVariableCount])) end.")
	s.equal(s.expect(0, "env", "-i", "./pxx", "--run", "p.pas").Stdout, "3.50 0\n")
}

func TestInstallAndDist(t *testing.T) {
	t.Parallel()
	harness.Need(t, harness.Make, harness.Git, harness.Python)
	s := session{T: t, dir: t.TempDir()}
	slowly := func(args ...string) {
		_, err := harness.Command{Args: args, Dir: s.dir, Limit: 10 * time.Minute}.Succeed()
		check(t, err)
	}
	// The repository is made from the files as they are now, committed or not.
	root, err := filepath.Abs("..")
	check(t, err)
	git := []string{"git", "--git-dir=" + s.dir + "/origin", "--work-tree=" + root, "-c", "user.name=test", "-c", "user.email=test@example.org"}
	slowly("git", "init", "--bare", "origin")
	slowly(slices.Concat(git, []string{"add", "--all"})...)
	slowly(slices.Concat(git, []string{"commit", "--message=All"})...)
	slowly("git", "clone", "file://"+s.dir+"/origin", "clone")

	host := runtime.GOOS + "-" + runtime.GOARCH
	slowly("make", "-C", "clone", "install", "dist", "PREFIX="+s.dir+"/my tools", "DIST=..", "HOSTS=windows-amd64 "+host)
	name := "pxx-" + compiler.Version + "-"
	s.contains(s.expect(0, "python3", "-m", "zipfile", "-l", name+"windows-amd64.zip").Stdout, "/pxx.exe")
	s.expect(0, "tar", "xf", name+host+".tar.gz")
	s.expect(0, "rm", "-r", "clone")
	for _, binary := range []string{"my tools/bin/pxx", name + host + "/pxx"} {
		s.pxx = filepath.Join(s.dir, binary)
		alone(s)
	}
}
