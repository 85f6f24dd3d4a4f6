package test

import (
	"os"
	"strings"

	"pxx/test/harness"
)

// copyFrom puts the files of a folder of testdata in the session's.
func (s session) copyFrom(folder string) { check(s.T, os.CopyFS(s.dir, os.DirFS("testdata/"+folder))) }

func whileLoaded(output string) string { return "unit starts\n" + output + "unit ends\n" }

func pascalLibrary(s crossSession) {
	s.copyFrom("library")
	for _, level := range []string{"-O0 -gh", "-O2"} {
		s.succeeds(level + " --verify words.pas")
		s.gcc("linked.c -L. -lwords -o linked")
		s.equal(s.output("linked"), whileLoaded("hello, dear C\n42 1 7.5 8 -1 -2 1\nA B C D 2042 0\n"))
	}
	s.gcc("loaded.c -o loaded")
	s.equal(s.output("loaded"), strings.Repeat(whileLoaded("hello, dear GUEST 41 0\n"), 2))
	s.write("user.pas", `function greet(Name: PChar): PChar; cdecl; external 'words'; begin WriteLn(greet('pascal')) end.`)
	s.succeeds("-L. user.pas")
	s.equal(s.output("user"), whileLoaded("hello, dear PASCAL\n"))
}

func unloadedLibrary(s session) {
	s.copyFrom("library")
	s.succeeds("litter.pas")
	s.expect(0, "gcc", "reloading.c", "-o", "reloading")
	s.equal(s.expect(0, "./reloading").Stdout, "0 kB a round\n")
}

func libraryInPython(s session) {
	harness.Need(s.T, harness.Python)
	s.copyFrom("library")
	s.succeeds("words.pas")
	s.equal(s.expect(0, "python3", "user.py").Stdout, whileLoaded("hello, dear A; hello, dear B; hello, dear C\n5.0 -2 43\n"))
}

func cLibrary(s crossSession) {
	s.write("helper.c", helperInC+`#include <stdlib.h>
static void last(void) { puts("last"); }
__attribute__((constructor)) static void first(void) { atexit(last); }`)
	s.write("user.c", userInC)
	s.write("other.c", helperInC)
	s.gcc("-O2 -fPIC -c other.c")
	for input, end := range map[string]string{"helper.c": "last\n", "other.o": ""} {
		s.succeeds("-shared " + input + " -o libhelper.so")
		s.gcc("user.c -L. -lhelper -o user")
		s.equal(s.output("user"), linkedOutput+end)
	}
	s.gcc("-O2 -fno-pie -c other.c")
	s.contains(s.fails("-shared other.o"), "compile it with -fPIC")
}

func libraryMistakes(s session) {
	s.write("empty.pas", "library Empty; end.")
	s.succeeds("empty.pas")
	s.succeeds("empty.pas -o other.so.1")
	s.holdsOnly("empty.pas hello.pas libempty.so other.so.1")
	s.contains(s.fails("--run empty.pas"), "is a shared library")
	s.contains(s.fails("--target=riscv32 empty.pas"), "riscv32 has no dynamic linker")
	s.contains(s.fails("--shared hello.pas"), "starts with the word library")
	s.write("lost.pas", "library Lost; procedure Gone; external; exports Gone; end.")
	s.contains(s.fails("lost.pas"), "undefined symbol 'Gone'")
}
