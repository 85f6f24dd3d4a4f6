// Unicodetables writes the tables of unit Character from those of Go's unicode package.
//
//	go run ./tools/unicodetables > rtl/character/tables.inc
package main

import (
	"fmt"
	"strings"
	"unicode"
)

// categories is in the order of TUnicodeCategory, whose last value is for the unassigned.
var categories = strings.Fields("Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Zs Zl Zp Cc Cf Cs Co")

// alternating is the category of a run whose letters are capital and small by turns.
const alternating = 31

func category(r rune) int {
	for i, name := range categories {
		if unicode.Is(unicode.Categories[name], r) {
			return i
		}
	}
	return len(categories)
}

func categoryRuns() (runs []string) {
	for r := rune(0); r <= unicode.MaxRune; {
		start, kind := r, category(r)
		for category(r) == 0 && category(r+1) == 1 {
			r, kind = r+2, alternating
		}
		for r <= unicode.MaxRune && category(r) == kind {
			r++
		}
		runs = append(runs, fmt.Sprintf("$%X%02X", start, kind))
	}
	return runs
}

func caseRuns() (runs []string) {
	for _, c := range unicode.CaseRanges {
		upper, lower := c.Delta[unicode.UpperCase], c.Delta[unicode.LowerCase]
		if upper == unicode.UpperLower {
			upper, lower = 0, 0
		}
		runs = append(runs, fmt.Sprintf("($%X, $%X, %d, %d)", c.Lo, c.Hi, upper, lower))
	}
	return runs
}

func table(name, element string, items []string) string {
	text := fmt.Sprintf("  %s: array[0..%d] of %s = (\n   ", name, len(items)-1, element)
	for _, item := range items {
		if len(text)-strings.LastIndexByte(text, '\n')+len(item) > 119 {
			text += "\n   "
		}
		text += " " + item + ","
	}
	return strings.TrimSuffix(text, ",") + ");\n"
}

func tables() string {
	return "{ Unicode " + unicode.Version + ". Written by tools/unicodetables; do not edit. }\n\nconst\n" +
		table("CategoryRuns", "LongInt", categoryRuns()) + "\n" + table("CaseRuns", "TCaseRun", caseRuns())
}

func main() { fmt.Print(tables()) }
