package source

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Style is a way to show diagnostics.
type Style uint8

const (
	Plain Style = iota
	Coloured
	JSON // an object on each line
)

func (l *Log) String() string { return l.Show(Plain) }

// Show gives all diagnostics in order.
func (l *Log) Show(style Style) string {
	var text strings.Builder
	for _, d := range l.sorted() {
		if style == JSON {
			text.WriteString(l.object(d) + "\n")
			continue
		}
		text.WriteString(l.paragraph(d, style))
		for _, note := range d.Notes {
			text.WriteString(l.paragraph(note, style))
		}
	}
	return text.String()
}

func (s Style) paint(colour, text string) string {
	if s != Coloured {
		return text
	}
	return "\x1b[" + colour + "m" + text + "\x1b[0m"
}

// paragraph is a message with its source line, and marks under its span.
func (l *Log) paragraph(d Diagnostic, style Style) string {
	const bold, context = "1", 120
	colour, message := [...]string{"1;31", "1;35", "1;36"}[d.Severity], printable(d.Message)
	if d.Code != "" {
		message += " [" + d.Code + "]"
	}
	message = " " + style.paint(colour, d.Severity.String()+":") + " " + style.paint(bold, message) + "\n"
	if d.Pos == NoPos {
		return style.paint(bold, "pxx:") + message
	}
	file := l.Files.At(d.Pos)
	number, line, caret := file.Line(d.Pos)
	from, to := max(0, caret-context), min(len(line), caret+context)
	start, end := max(from, caret-int(d.Pos-d.First)), min(to, caret+int(file.spanEnd(d.First, d.Last)-d.Pos))
	start = min(caret, len(line)-len(strings.TrimLeft(line[start:], " \t")))
	marks := underline(line[start:caret], '~') + "^" + strings.TrimPrefix(underline(line[caret:max(caret, end)], '~'), "~")
	place := fmt.Sprintf("%s:%d:%d:", file.Path, number, column(line, caret))
	return style.paint(bold, place) + message + printable(line[from:to]) + "\n" + underline(line[from:start], ' ') + style.paint(colour, marks) + "\n"
}

// column counts characters, from 1.
func column(line string, offset int) int { return 1 + utf8.RuneCountInString(line[:offset]) }

// printable keeps a source's control characters from the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' {
			return '?'
		}
		return r
	}, text)
}

// underline is as wide as text.
func underline(text string, mark rune) string {
	return strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return mark
	}, text)
}

func (l *Log) object(d Diagnostic) string {
	text := `{"severity":` + quote(d.Severity.String()) + `,"message":` + quote(d.Message)
	if d.Code != "" {
		text += `,"code":` + quote(d.Code)
	}
	if d.Pos != NoPos {
		file := l.Files.At(d.Pos)
		place := func(pos Pos) string {
			number, line, offset := file.Line(pos)
			return fmt.Sprintf(`"line":%d,"column":%d`, number, column(line, offset))
		}
		text += `,"file":` + quote(file.Path) + "," + place(d.Pos) + `,"start":{` + place(d.First) + `},"end":{` + place(file.spanEnd(d.First, d.Last)) + "}"
	}
	notes := make([]string, len(d.Notes))
	for i, note := range d.Notes {
		notes[i] = l.object(note)
	}
	if d.Severity != Note {
		text += `,"notes":[` + strings.Join(notes, ",") + "]"
	}
	return text + "}"
}

// quote makes a JSON string. Package json is outside the subset.
func quote(text string) string {
	var quoted strings.Builder
	for _, r := range text {
		if r < ' ' || r == '"' || r == '\\' {
			quoted.WriteString(fmt.Sprintf(`\u%04x`, r))
		} else {
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}
