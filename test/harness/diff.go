package harness

import (
	"fmt"
	"strings"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// ChangedLines shows the lines that only one side has, numbered as in fpc's output.
func ChangedLines(theirs, ours string) string {
	differ := diffmatchpatch.New()
	a, b, lines := differ.DiffLinesToChars(theirs, ours)
	var text strings.Builder
	number := 1
	for _, change := range differ.DiffCharsToLines(differ.DiffMain(a, b, false), lines) {
		for line := range strings.Lines(change.Text) {
			switch change.Type {
			case diffmatchpatch.DiffInsert:
				fmt.Fprintf(&text, "\n  pxx      %q", line)
				continue
			case diffmatchpatch.DiffDelete:
				fmt.Fprintf(&text, "\n  fpc %4d %q", number, line)
			}
			number++
		}
	}
	return text.String()
}
