package harness

import (
	"errors"
	"strconv"
	"strings"

	"pxx/backends/mach"
	"pxx/compiler"
)

// Listed compiles twice, and gives the output beside the lines that -S lists for each routine in it.
func Listed(options compiler.Options) (output []byte, routines map[string][]mach.Line, err error) {
	options.Verify = false
	result := compiler.Compile(options)
	if result.Status != compiler.StatusOK {
		return nil, nil, errors.New(result.Messages)
	}
	options.Listing = true
	routines = map[string][]mach.Line{}
	for routine := range strings.SplitSeq(strings.TrimSpace(string(compiler.Compile(options).Output)), "\n\n") {
		name, body, _ := strings.Cut(routine, ":\n")
		routines[name] = parseLines(body)
	}
	return result.Output, routines, nil
}

func parseLines(body string) (lines []mach.Line) {
	placed := 0
	for line := range strings.SplitSeq(body, "\n") {
		number, text, isInstruction := strings.Cut(strings.TrimSpace(line), "  ")
		if !isInstruction {
			lines = append(lines, mach.Line{Text: line})
			continue
		}
		// Labels stand where the next instruction does.
		offset, _ := strconv.ParseInt(number, 16, 32)
		for lines = append(lines, mach.Line{Text: text}); placed < len(lines); placed++ {
			lines[placed].Offset = int32(offset)
		}
	}
	return lines
}

// Varied names programs, in the folder of the tests, that between them reach every kind of instruction.
func Varied(folder string) (paths []string) {
	for _, name := range []string{
		"lang/app_database.pas", "lang/operations.pas", "lang/far.pas", "lang/checks.pas", "lang/sets.pas", "lang/reals.pas",
		"rtl/memory.pas", "testdata/threads.pas", "cases/c/va_arg_types.c", "cases/c/structs_in_tail.c",
	} {
		paths = append(paths, folder+"/"+name)
	}
	return paths
}
