package compiler

import (
	"slices"
	"strings"
)

// What makefiles pass to gcc. An option that would change the meaning of a program, and that pxx lacks, stays an error.

var gccSpellings = map[string]string{
	"-Werror": "--syntax=ew", "-w": "--verbosity=0", "-s": "--strip", "-Og": "--optimize=0", "-ggdb": "--debug", "-ggdb3": "--debug",
	"-pthread": "--system-libs", "-m32": "--target=i386", "-m64": "--target=x86_64", "-isystem": "--include-dir",
	"-MD": "--depfile-beside", "-MMD": "--depfile-beside", "-MF": "--depfile",
}

// These ask for what pxx does anyway, or only for speed. Each -fNAME stands for -fno-NAME too.
const (
	gccNoEffect = "-pedantic -pedantic-errors -ansi -pipe -MP -pie -no-pie -msse2 -mfpmath=sse"
	gccFeatures = `PIC pic PIE pie wrapv strict-aliasing strict-overflow builtin inline inline-functions omit-frame-pointer
		unroll-loops function-sections data-sections stack-protector stack-protector-strong stack-clash-protection plt lto
		math-errno fast-math asynchronous-unwind-tables unwind-tables delete-null-pointer-checks semantic-interposition`
	gccFamilies = "-W -std=c -std=gnu -march= -mtune= -fvisibility= -fdiagnostics- -fmax-errors= -fmessage-length= -ffp-contract= -fno-common"
)

// fromGCC gives the long form of one of gcc's options, which is empty if it has no effect.
func fromGCC(arg string) (long string, isGCCs bool) {
	if long, found := gccSpellings[arg]; found {
		return long, true
	}
	feature, isFeature := strings.CutPrefix(strings.Replace(arg, "-fno-", "-f", 1), "-f")
	isForAnotherTool := len(arg) > 3 && arg[3] == ',' // as in -Wl,-E
	inFamily := slices.ContainsFunc(strings.Fields(gccFamilies), func(prefix string) bool { return strings.HasPrefix(arg, prefix) })
	return "", slices.Contains(strings.Fields(gccNoEffect), arg) || inFamily && !isForAnotherTool ||
		isFeature && slices.Contains(strings.Fields(gccFeatures), feature)
}
