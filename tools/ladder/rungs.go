package main

import "pxx/test/harness"

// rung is a program of Debian's fpc-source.
type rung struct {
	name     string
	entry    string   // relative to the packages; or else
	text     string   // the program, where Debian ships none
	packages []string // each has its units in src
	flags    []string
	runs     [][]string // the arguments of each run; without any there is one run
	files    []string   // what the runs write
	targets  []string   // besides the host's
	// readsClock says that its tests fail in some seconds of the day, under fpc too.
	readsClock bool
	// excused matches the output in which the compilers may differ.
	excused string
}

func withFPCUnit(packages ...string) []string {
	return append(packages, "fcl-fpcunit", "fcl-base", "fcl-xml")
}

// rungs lists them, the easiest first.
func rungs() []rung {
	all, arm := [][]string{{"--all", "--format=plain"}}, []string{"aarch64", "arm32"}
	return []rung{
		{name: "tplylib", text: "uses lexlib, yacclib; begin WriteLn(yylineno, yymaxdepth) end.\n", packages: []string{"tplylib"}},
		{name: "hash", entry: "hash/examples/mdtest.pas", packages: []string{"hash"}},
		{
			name: "paszlib", entry: "paszlib/examples/example.pas", packages: []string{"paszlib", "hash"}, flags: []string{"-Mfpc"},
			excused: `after inflateSync.*`, // it ends in memory that was never written
		},
		{name: "fcl-json demo", entry: "fcl-json/examples/simpledemo.pp", packages: []string{"fcl-json", "fcl-base"}},
		{
			name: "pasjpeg", entry: "fcl-image/examples/imgconv.pp", packages: []string{"fcl-image", "pasjpeg", "paszlib", "hash"},
			runs:  [][]string{{"P", "/usr/share/pixmaps/debian-logo.png", "J", "o.jpg"}, {"J", "o.jpg", "P", "o.png"}},
			files: []string{"o.jpg", "o.png"},
		},
		{
			name: "fcl-xml XPath", entry: "fcl-xml/tests/xpathts.pp", packages: []string{"fcl-xml", "fcl-base"},
			// Three cases need an 80-bit Extended.
			excused: `Failed: string\((-?\.0{40}123456789|9\.87654321012345)\)\n.*\n\n|Total failed tests: [47]\n`,
		},
		{name: "fcl-fpcunit", entry: "fcl-fpcunit/src/tests/frameworktest.pp", packages: withFPCUnit(), runs: all},
		{name: "regexpr", entry: "regexpr/tests/testregexpr.pp", packages: withFPCUnit("regexpr"), runs: all},
		{name: "fcl-stl", entry: "fcl-stl/tests/testrunner.pp", packages: withFPCUnit("fcl-stl"), runs: [][]string{{"--all"}}},
		{
			name: "fcl-base", entry: "fcl-base/tests/fclbase-unittests.pp", packages: withFPCUnit(), runs: all, targets: arm,
			readsClock: true,
		},
		{name: "fcl-json", entry: "fcl-json/tests/testjson.pp", packages: withFPCUnit("fcl-json"), runs: all, targets: arm},
		{
			name: "fcl-passrc", text: harness.PassrcRunner(), packages: withFPCUnit("fcl-passrc"), runs: all,
			flags: []string{"-Fu" + harness.FPCPackage("fcl-passrc/tests")},
		},
		{
			name: "rtl-generics", entry: "rtl-generics/tests/testrunner.rtlgenerics.pp", packages: withFPCUnit("rtl-generics"),
			// Without CPUX64 it hashes in another way, which needs no assembler. fpc ignores the option, and
			// TTestSimpleDictionary expects the order of the first way, so that suite is left out.
			flags: []string{"-uCPUX64", "-Fi" + harness.FPCPackage("rtl-generics/src/inc")},
			runs: [][]string{{"--format=plain", "--suite=TTestBugs,TTestHashMaps,TTestArrayHelper,TTestTrees,TTestStdCollections," +
				"TTestSets,TTestSimpleQueue,TTestSingleObjectQueue,TTestSimpleStack,TTestSingleObjectStack"}},
		},
	}
}
