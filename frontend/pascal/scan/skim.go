package scan

// Skimming finds the end of a routine by its words alone. Among declarations each heading owes a body, and only
// begin opens one; among statements begin, case and try each wait for an end. It gives up at whatever needs a parser,
// and takes a macro for a plain word.

type skimmer struct {
	Scanner
	bodiesOwed    int
	endsOwed      int
	startsPart    bool // a semicolon came last, or nothing
	followsClass  bool
	wantedUnnamed bool
}

// verdict is what one more word means for the search.
type verdict uint8

const (
	goOn verdict = iota
	atEnd
	giveUp
)

// skim stops before the semicolon that ends the routine, and reports whether it got there.
func (k *skimmer) skim() bool {
	for k.at < len(k.text) {
		switch c := k.text[k.at]; {
		case c <= ' ':
			k.at++
		case inWords[c]:
			if verdict := k.weigh(); verdict != goOn {
				return verdict == atEnd && k.peek(0) == ';'
			}
		case c == '{' || c == '(' && k.peek(1) == '*':
			if _, isDirective := k.comment(); isDirective {
				return false
			}
		case c == '/' && k.peek(1) == '/':
			k.skipLine()
		case c == '\'':
			k.skipQuoted()
		default:
			k.wantedUnnamed = k.wantedUnnamed || c == '<' && k.endsOwed == 0
			k.startsPart, k.followsClass = c == ';', false
			k.at++
		}
	}
	return false
}

// weigh passes over a word.
func (k *skimmer) weigh() verdict {
	const longestKeyword = len("constructor")
	var lower [longestKeyword]byte
	start, end := k.at, k.at
	for ; end < len(k.text) && inWords[k.text[end]]; end++ {
		if end-start < longestKeyword {
			lower[end-start] = k.text[end] | 0x20
		}
	}
	k.at = end
	isPlainName := end-start > longestKeyword || start > 0 && (k.text[start-1] == '.' || k.text[start-1] == '&')
	switch {
	case isPlainName:
		k.startsPart, k.followsClass = false, false
		return goOn
	case k.endsOwed > 0:
		return k.amongStatements(lower[:end-start])
	}
	return k.amongDeclarations(lower[:end-start])
}

func (k *skimmer) amongStatements(word []byte) verdict {
	switch string(word) {
	case "begin", "case", "try":
		k.endsOwed++
	case "end":
		k.endsOwed--
	case "asm", "record": // in which those words mean something else
		return giveUp
	}
	if k.endsOwed == 0 && k.bodiesOwed == 0 {
		return atEnd
	}
	return goOn
}

func (k *skimmer) amongDeclarations(word []byte) verdict {
	startsPart, followsClass := k.startsPart, k.followsClass
	k.startsPart, k.followsClass = false, false
	switch string(word) {
	case "begin":
		k.bodiesOwed--
		k.endsOwed++
	case "class":
		k.startsPart, k.followsClass = startsPart, true
	case "procedure", "function":
		// Anywhere else it starts a procedural type.
		if startsPart {
			k.bodiesOwed++
		}
	case "constructor", "destructor", "operator":
		k.bodiesOwed++
		k.wantedUnnamed = k.wantedUnnamed || followsClass
	case "public":
		k.wantedUnnamed = true
	case "asm", "forward", "external":
		return giveUp
	}
	return goOn
}
