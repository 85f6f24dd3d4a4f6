package test

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"pxx/test/harness"
)

// The scenarios of TestCommand about what pxx writes over, and what it learns from its surroundings.

func keptFiles(s session) {
	files := map[string]string{
		"a.pas": "begin end.", "b.pas": "begin end.", "B2.PAS": "begin end.", "unread.inc": "1", "empty.h": "", "util.h": "int f(void);",
		"m.c": "int main(void) {}", "other.c": "int g;", "input.txt": "data", "opts": "-O1", "unread.cfg": "-O1", "m.s": "main:\n\tret\n",
		"notes.pas": "begin end.", "notes": "#!/bin/sh\n", "other.d": "import std.stdio;\n", "b.pas~": "begin end.",
		"dep.pas": "library dep; begin end.", "libdep.so": "INPUT(libother.so)", "a.inc.pas": "begin end.", "a.inc": "1",
	}
	for name, text := range files {
		s.write(name, text)
	}
	s.succeeds("-c other.c -o util.o")
	s.succeeds("-shared other.c -o libother.so")
	s.succeeds("a.pas tool")
	for _, name := range []string{"util.o", "libother.so", "tool"} {
		files[name] = s.read(name)
	}
	check(s.T, os.Symlink("b.pas", filepath.Join(s.dir, "soft")))
	check(s.T, os.Link(filepath.Join(s.dir, "a.pas"), filepath.Join(s.dir, "hard")))
	for line := range strings.SplitSeq(`a.pas b.pas; a.pas B2.PAS; m.c util.h; m.c empty.h; --run a.pas input.txt; a.pas b.pas~; --check a.pas b.pas
		a.pas soft; b.pas hard; m.c libother.so; -c m.c tool; -S m.c input.txt; -E m.c input.txt; -shared m.c tool; -E m.c util.h
		a.pas -o b.pas; a.pas -ob.pas; a.pas -FE. -ounread.inc; a.pas -o unread.cfg; a.pas -o soft; a.pas -o hard; @opts a.pas -o opts
		-E m.c -o other.c; -E m.c -o empty.h; -S m.c -o m.s; -c m.c -o other.c; m.c util.o -o ./util.o -S; m.c -L. -lother -o libother.so
		a.pas --depfile b.pas; m.c -MF util.h; @opts a.pas --depfile opts; -c -MD other.c; notes.pas; -S m.c; dep.pas; a.inc.pas`, "\n") {
		for args := range strings.SplitSeq(line, ";") {
			if message := s.fails(args); !strings.Contains(message, "would overwrite") && !strings.Contains(message, "cannot be merged") {
				s.Errorf("%s gives %s", args, message)
			}
		}
	}
	s.contains(s.fails("a.pas new.pas"), "the name of a source file")
	s.contains(s.fails("m.c new.o"), "to write one, use -c")
	s.contains(s.fails("m.c -o x --depfile ./x"), "two outputs")
	s.succeeds("--run m.c util.o")
	for name, text := range files {
		s.equal(s.read(name), text)
	}
}

func replacedFiles(s session) {
	s.write("a.c", "int f(void); int main(void) { return f(); }")
	s.write("b.c", "int f(void) { return 7; }")
	s.write("empty", "")
	s.write("stale", "text")
	for _, args := range []string{"hello.pas empty", "hello.pas -o stale", "-S hello.pas", "-S hello.pas out.s", "-E a.c out", "-E a.c -o made.c",
		"-c -MD a.c b.c", "-c a.c b.c both.o", "-shared b.c libb.so", "a.o b.o"} {
		s.succeeds(args)
		s.succeeds(args)
	}
	s.expect(7, "./a")
	s.expect(7, s.pxx, "--run", "both.o")
	s.equal(s.read("a.d")+s.read("b.d"), "a.o: \\\n  a.c\nb.o: \\\n  b.c\n")
	s.equal(s.succeeds("-E a.c -o -"), s.read("out"))
	s.expect(0, "sh", "-c", `echo first >log; "$0" -E a.c -o /dev/fd/3 3>>log`, s.pxx)
	s.equal(s.read("log"), "first\n"+s.read("out"))
	harness.Need(s.T, harness.GCC)
	s.expect(0, "gcc", "-pie", "-fPIE", "a.c", "b.c", "-o", "theirs")
	s.succeeds("hello.pas theirs")
}

func failedWrites(s session) {
	s.write("a.c", "int a;")
	for _, args := range []string{"-E a.c", "--dump-ir hello.pas", "--help", "--help-all", "--version", "-iV", "hello.pas --depfile /dev/full"} {
		s.contains(s.expect(1, "sh", "-c", `"$0" `+args+" >/dev/full", s.pxx).Stderr, "no space left")
	}
	s.contains(s.expect(1, "sh", "-c", `"$0" -E a.c 1<a.c`, s.pxx).Stderr, "cannot write to standard output")
}

func buildTime(s session) {
	s.write("p.pas", `begin Write({$I %DATE%}, ' ', {$I %TIME%}, ' ', {$I %DATEYEAR%} + {$I %DATEMONTH%} + {$I %DATEDAY%}, ' ',
		{$I %TIMEHOUR%} + {$I %TIMEMINUTE%} + {$I %TIMESECOND%}, ' ', {$I %who%}) end.`)
	s.write("c.c", "__DATE__ __TIME__ __TIMESTAMP__")
	with := func(status int, words string) harness.Outcome {
		variables, args, _ := strings.Cut(words, " pxx ")
		command := append(strings.Fields("env -u SOURCE_DATE_EPOCH WHO=me "+variables), s.pxx)
		return s.expect(status, append(command, strings.Fields(args)...)...)
	}
	s.equal(with(0, "TZ=JST-9 SOURCE_DATE_EPOCH=1709251199 pxx --run p.pas").Stdout, "2024/02/29 23:59:59 2055 141 me")
	s.contains(with(0, "TZ=JST-9 SOURCE_DATE_EPOCH=86405 pxx -E c.c").Stdout, `"Jan  2 1970" "00:00:05" "Fri Jan  2 00:00:05 1970"`)
	for _, bad := range []string{"x", "-1", "253402300800", "0x10"} {
		s.contains(with(1, "SOURCE_DATE_EPOCH="+bad+" pxx p.pas").Stderr, "SOURCE_DATE_EPOCH must be a number")
	}
	changed := time.Date(2020, 7, 3, 4, 5, 6, 0, time.UTC)
	check(s.T, os.Chtimes(filepath.Join(s.dir, "c.c"), changed, changed))
	s.contains(with(0, "TZ=CET-1CEST,M3.5.0,M10.5.0/3 pxx -E c.c").Stdout, `"Fri Jul  3 06:05:06 2020"`)
	before := time.Now().Truncate(time.Second)
	printed := with(0, "TZ=JST-9 pxx --run p.pas").Stdout
	built, err := time.Parse("2006/01/02 15:04:05 -0700", printed[:len("2006/01/02 15:04:05")]+" +0900")
	if check(s.T, err); built.Before(before) || built.After(time.Now()) {
		s.Errorf("a build at %v gives %v", before, built)
	}
}

// developmentNames are those of linker scripts, and of links that only a machine for building has.
func developmentNames(s session) {
	s.write("one.c", "int one(void) { return 1; }")
	s.write("two.c", "int two(void) { return 2; }")
	s.write("run/keep", "")
	s.succeeds("-shared one.c -o run/libone.so.1")
	s.succeeds("-shared two.c -o run/libtwo.so.12")
	s.write("dev/libboth.so", "/* GROUP(none) */ OUTPUT_FORMAT(any) GROUP ( ../run/libone.so.1, -ltwo AS_NEEDED ( libnone.so.1 ) )")
	check(s.T, os.Symlink("../run/libtwo.so.12", filepath.Join(s.dir, "dev/libtwo.so")))
	for _, names := range [][3]string{
		{"libboth.so", "libtwo.so", "-Ldev"}, {"both", "two.so", "-Ldev"}, {"libone.so", "libtwo.so", "-Lrun"}, {"libpthread.so", "libm.so", "-Ldev -lboth"},
	} {
		s.write("p.pas", "function one: LongInt; cdecl; external '"+names[0]+"'; function two: LongInt; cdecl; external '"+names[1]+
			"'; {$linklib libdl.so} begin Write(one, two) end.")
		s.succeeds(names[2] + " p.pas")
		s.equal(s.expect(0, "env", "LD_LIBRARY_PATH=run", "./p").Stdout, "12")
	}
	s.write("dev/libtext.so", "no script")
	s.contains(s.fails("-Ldev -ltext hello.pas"), "not an ELF file")
}
