package compiler

import (
	"slices"
	"strings"
)

// helpGroups names the flags that --help shows.
var helpGroups = [...]struct{ title, flags string }{
	{"What to make", "output run emit-obj shared listing optimize"},
	{"For which machine", "target xtensa-abi esp-profile"},
	{"Pascal", "mode define undefine unit-dir include-dir"},
	{"C and libraries", "macro library library-dir system-libs preprocess"},
	{"Finding faults", "check warnings-as-errors diagnostics debug check-heap code dump-ir"},
	{"Builds", "depfile time jobs version help-all"},
}

// Usage is the text of --help, or of --help-all.
func Usage(all bool) string {
	usage := "Usage: pxx [options] [@file] source [more.c ...] [output] [-- arguments]\n"
	usage += "Compiles a Pascal or C program to a Linux executable.\n"
	rest := Flags()
	for _, group := range helpGroups {
		usage += "\n" + group.title + "\n"
		for _, name := range strings.Fields(group.flags) {
			i := slices.IndexFunc(rest, func(flag Flag) bool { return flag.Name == name })
			usage += rest[i].helpLine(all)
			rest = slices.Delete(rest, i, i+1)
		}
	}
	if all {
		usage += "\nOthers\n"
		for _, flag := range rest {
			usage += flag.helpLine(all)
		}
	}
	return usage
}

// helpLine gives the short spelling if there is one, or else, or as well, the long.
func (flag Flag) helpLine(both bool) string {
	spelling, column := "--"+flag.Name, 22
	if flag.Value != "" {
		spelling += "=" + flag.Value
	}
	if flag.Name == "output" {
		flag.Prefix += " "
	}
	switch short := flag.Prefix + flag.Value; {
	case both && flag.Prefix != "":
		spelling = short + ", " + spelling
	case flag.Prefix != "":
		spelling = short
	}
	if both {
		column = 38
	}
	return "  " + spelling + strings.Repeat(" ", max(1, column-len(spelling))) + flag.Help + "\n"
}
