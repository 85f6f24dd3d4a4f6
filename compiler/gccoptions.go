package compiler

import (
	"errors"
	"slices"
	"strings"

	csem "pxx/frontend/c/sem"
)

// What makefiles pass to gcc. An option that would change the meaning of a program, and that pxx lacks, stays an error.

var gccSpellings = map[string]string{
	"-Werror": "--syntax=ew", "-w": "--verbosity=0", "-s": "--strip", "-Og": "--optimize=0", "-ggdb": "--debug", "-ggdb3": "--debug",
	"-pthread": "--system-libs", "-m32": "--target=i386", "-m64": "--target=x86_64", "-isystem": "--include-dir",
	"-MD": "--depfile-beside", "-MMD": "--depfile-beside", "-MF": "--depfile", "-ansi": "--standard=c90",
}

// These ask for what pxx does anyway, or only for speed or hardening. Each -fNAME stands for -fno-NAME too.
const (
	gccNoEffect = "-pedantic -pedantic-errors -pipe -MP -pie -no-pie -msse2 -mfpmath=sse -fno-common -fno-semantic-interposition"
	gccFeatures = `PIC pic PIE pie wrapv strict-aliasing strict-overflow inline inline-functions omit-frame-pointer
		unroll-loops function-sections data-sections stack-protector stack-protector-strong stack-clash-protection plt lto
		math-errno fast-math asynchronous-unwind-tables unwind-tables delete-null-pointer-checks`
	gccFamilies = "-W -mtune= -fdiagnostics- -fmax-errors= -fmessage-length= -ffp-contract="
	// gccDialect is what setFeature takes, after -f or -m.
	gccDialect = "-fbuiltin -fno-builtin -fgnu89-inline -fno-gnu89-inline -mms-bitfields -mno-ms-bitfields"
)

// fromGCC gives the long form of one of gcc's options, which is empty if it has no effect.
func fromGCC(arg string) (long string, isGCCs bool) {
	if long, found := gccSpellings[arg]; found {
		return long, true
	}
	if slices.Contains(strings.Fields(gccDialect), arg) || strings.HasPrefix(arg, "-fvisibility=") {
		return "--c-feature=" + arg[len("-f"):], true
	}
	feature, isFeature := strings.CutPrefix(strings.Replace(arg, "-fno-", "-f", 1), "-f")
	isForAnotherTool := len(arg) > 3 && arg[3] == ',' // as in -Wl,-E
	inFamily := slices.ContainsFunc(strings.Fields(gccFamilies), func(prefix string) bool { return strings.HasPrefix(arg, prefix) })
	return "", slices.Contains(strings.Fields(gccNoEffect), arg) || inFamily && !isForAnotherTool ||
		isFeature && slices.Contains(strings.Fields(gccFeatures), feature)
}

func setFeature(o *Options, feature string) error {
	switch name, isOff := strings.CutPrefix(feature, "no-"); name {
	case "builtin":
		o.CDialect.NoBuiltins = isOff
	case "gnu89-inline":
		o.CDialect.OldInline = !isOff
	case "ms-bitfields":
		o.CDialect.MicrosoftLayout = !isOff
	case "visibility=hidden", "visibility=internal", "visibility=default", "visibility=protected":
		o.CDialect.Hidden = name == "visibility=hidden" || name == "visibility=internal"
	default:
		return errors.New("there is no such feature")
	}
	return nil
}

// standardVersions goes by what follows c, gnu or iso9899: in a standard's name.
var standardVersions = map[string]string{
	"89": csem.C90, "90": csem.C90, "1990": csem.C90, "199409": "199409L", "99": "199901L", "9x": "199901L", "1999": "199901L",
	"11": "201112L", "1x": "201112L", "2011": "201112L", "17": "201710L", "18": "201710L", "2017": "201710L", "2018": "201710L",
	"2x": "202000L", "23": "202000L",
}

func setStandard(o *Options, name string) error {
	for _, family := range [...]string{"c", "gnu", "iso9899:"} {
		if year, found := strings.CutPrefix(name, family); found && standardVersions[year] != "" {
			d := &o.CDialect
			d.Version, d.IsStrict = standardVersions[year], family != "gnu"
			d.OldInline = d.OldInline || d.Version == csem.C90 || d.Version == "199409L"
			return nil
		}
	}
	return errors.New("the standards are c89, c99, c11, c17 and c2x, and the same with gnu for c")
}

// runsOn reports whether a processor has all that a target's code uses. An i686 is taken to be one with SSE2.
func runsOn(target, processor string, isBare bool) bool {
	name := strings.ToLower(processor)
	startsWithAny := func(prefixes string) bool {
		return slices.ContainsFunc(strings.Fields(prefixes), func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	}
	switch target {
	case "aarch64":
		return startsWithAny("armv8 armv9 native") && !strings.Contains(name, "-m") && !strings.Contains(name, "+nofp")
	case "arm32":
		return name == "armv7" || startsWithAny("armv7-a armv7a armv7ve armv8 armv9 native") && !strings.Contains(name, "-m") && !strings.Contains(name, "+nofp")
	case "riscv32":
		letters, _, _ := strings.Cut(strings.Replace(strings.TrimPrefix(name, "rv32"), "g", "ima", 1), "_")
		return startsWithAny("rv32i rv32g") && strings.Contains(letters, "m") && strings.Contains(letters, "c") && (isBare || strings.Contains(letters, "a"))
	case "xtensa":
		return false
	}
	const withoutSSE2 = "i386 i486 i586 pentium pentium-mmx pentiumpro pentium2 pentium3 pentium3m k6 k6-2 k6-3 athlon athlon-4 athlon-xp athlon-mp athlon-tbird geode c3 c3-2 lakemont"
	return !startsWithAny("arm rv32 rv64 mips power") && !slices.Contains(strings.Fields(withoutSSE2), name)
}
