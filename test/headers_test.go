package test

import "pxx/test/harness"

func zlibHeader(s session) {
	harness.Need(s.T, harness.Zlib)
	s.copyFrom("headers")
	s.equal(s.succeeds("--system-libs --run squeeze.pas"), "9 1013\nTRUE TRUE 0 0 TRUE TRUE CBF43926\n1 3.50 two\n")
}

func sqliteHeader(s session) {
	harness.Need(s.T, harness.SQLite)
	s.copyFrom("headers")
	s.equal(s.succeeds("--run query.pas"), "TRUE 0 TRUE\nname=it's size=3.0\nname=wide size=10000000000.0\n1 266 0\n")
}

// A program's own header is found beside it or by -I, sees -D, and is one type in all the units that use it.
func ownHeader(s session) {
	s.write("include/pair.h", "struct pair { int a, b[LENGTH]; }; extern int sums; int sum(struct pair);")
	s.write("pair.c", "#include <pair.h>\nint sums; int sum(struct pair p) { return sums++, p.a + p.b[1]; }")
	s.write("maker.pas", "unit Maker; interface uses P in 'pair.h'; const One: pair = (a: 1; b: (2, 3)); implementation end.")
	s.write("user.pas", "{$L pair.c} uses Maker, Pairs in 'pair.h'; begin Write(sum(One), ' '); WriteLn(sums) end.")
	s.contains(s.fails("user.pas"), "cannot find the header 'pair.h' in: ")
	s.contains(s.fails("-Iinclude user.pas"), "pair.h:1:24: error: 'LENGTH' is not declared")
	s.equal(s.succeeds("-Iinclude -DLENGTH=2 --run user.pas"), "4 1\n")
}
