package check

import (
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/typing"
)

// Constant text, in the encodings of the types that hold it.

// literalPage is the code page of the bytes of a literal here, or 0. In UTF-8 a byte above 127 is no character.
func (c *checker) literalPage(bytes string) uint16 {
	page := c.switches.CodePage
	if page == dialect.DefaultCodePage && c.has(dialect.UnicodeStrings) {
		page = dialect.UTF8
	}
	if page == dialect.UTF8 && !typing.IsASCII(bytes) {
		return dialect.DefaultCodePage
	}
	return page
}
