package source

// Lookalike names the first character of text that an editor or a web page slips into code
// unseen. It is empty if there is none.
func Lookalike(text string) string {
	for _, r := range text {
		switch r {
		case '\u00A0':
			return "a no-break space"
		case '\u200B', '\uFEFF':
			return "an invisible space or byte order mark"
		case '\u2018', '\u2019', '\u201C', '\u201D':
			return "a typographic quote"
		}
	}
	return ""
}
