package preprocess

import (
	"strconv"
	"strings"

	"pxx/frontend/c/scan"
	"pxx/frontend/c/token"
)

// maxBlankLines is the widest gap that is written out, and not bridged by a line marker.
const maxBlankLines = 8

// printer writes tokens on the lines that they came from.
type printer struct {
	text    strings.Builder
	file    string
	line    int
	midLine bool
}

// Print gives the whole unit as text, with line markers.
func (p *Preprocessor) Print() string {
	out := &printer{}
	p.onPragma = func(text string) {
		out.endLine()
		out.text.WriteString("#pragma " + text + "\n")
		out.line++
	}
	var last token.Token
	for t := p.Next(); t.Kind != token.EOF; last, t = t, p.Next() {
		if t.Flags&token.LineStart != 0 || !out.midLine {
			out.moveTo(p.in.name, p.line(t.Pos))
		} else if t.Flags&token.Space != 0 || p.wouldMerge(last, t) {
			out.text.WriteByte(' ')
		}
		out.text.WriteString(t.Text)
		out.midLine = true
	}
	out.endLine()
	return out.text.String()
}

func (out *printer) endLine() {
	if out.midLine {
		out.text.WriteByte('\n')
		out.line++
		out.midLine = false
	}
}

func (out *printer) moveTo(file string, line int) {
	out.endLine()
	if gap := line - out.line; file == out.file && gap >= 0 && gap <= maxBlankLines {
		out.text.WriteString(strings.Repeat("\n", gap))
	} else {
		out.text.WriteString("# " + strconv.Itoa(line) + " " + stringToken(file).Text + "\n")
	}
	out.file, out.line = file, line
}

// wouldMerge reports whether two tokens need a space between them to be read back as they are.
func (p *Preprocessor) wouldMerge(left, right token.Token) bool {
	if left.Kind == token.Slash && (right.Text[0] == '*' || right.Text[0] == '/') || left.Text == "." && right.Text == "." {
		return true
	}
	scanner := scan.New(scan.Fragment(left.Text+right.Text, left.Pos), p.Names, p.Log)
	return scanner.Next().Text != left.Text
}
