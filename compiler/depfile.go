package compiler

import (
	"errors"
	"strings"
)

// depfile is a rule that makes the output depend on the inputs. Each but the
// first has an empty rule too, so that make goes on when one has been deleted.
func depfile(output string, inputs []string) (string, error) {
	inputs = distinct(inputs)
	for _, name := range append([]string{output}, inputs...) {
		if strings.ContainsAny(name, "\n\r\t;=|") || strings.HasSuffix(name, `\`) {
			return "", errors.New("make has no way to spell the name " + name)
		}
	}
	rule, empties := forMake(output)+":", ""
	for i, name := range inputs {
		// With a percent sign it would be a pattern.
		rule += " \\\n  " + forMake(name)
		if i > 0 && !strings.Contains(name, "%") {
			empties += forMake(name) + ":\n"
		}
	}
	return rule + "\n" + empties, nil
}

// forMake quotes a path as both make and ninja read it. A backslash is special only before what it quotes.
func forMake(name string) string {
	var text strings.Builder
	for i := range len(name) {
		switch name[i] {
		case ' ', '#', ':':
			text.WriteString(name[len(strings.TrimRight(name[:i], `\`)):i] + `\`)
		case '$':
			text.WriteByte('$')
		}
		text.WriteByte(name[i])
	}
	return text.String()
}
