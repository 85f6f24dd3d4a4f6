package backends

import (
	"fmt"
	"strings"
)

// Listing gives the offset and text of each instruction, function by
// function. The program must have been generated with Options.Listing.
func (p *Program) Listing() string {
	var text strings.Builder
	for id, routine := range p.Routines {
		if routine == nil {
			continue
		}
		text.WriteString(p.Module.Symbols[id].Name + ":\n")
		for _, line := range routine.Lines {
			if strings.HasSuffix(line.Text, ":") {
				text.WriteString(line.Text + "\n")
			} else {
				text.WriteString(fmt.Sprintf("  %5x  %s\n", line.Offset, line.Text))
			}
		}
		text.WriteString("\n")
	}
	return text.String()
}
