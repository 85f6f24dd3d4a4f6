// Package source holds what both frontends need to speak about their input:
// files, positions and diagnostics.
package source

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// Pos is a byte offset into all the files of a compilation, laid end to end.
// It becomes a line and a column only when it is printed.
type Pos int32

// NoPos is the position of what has none.
const NoPos Pos = 0

// MaxTotalSize is how much source one compilation may read.
const MaxTotalSize = 1 << 30

// File is a source file. Its text is bytes, in no particular encoding.
type File struct {
	Path    string
	Text    string
	Base    Pos
	Bundled bool // part of the compiler's own libraries

	// ReachedFrom is the directive that includes it, or the use of the macro that it is an expansion of.
	ReachedFrom Pos

	start      Pos   // its first position
	whole      *File // of which a macro's text is a piece
	lineStarts []int32
}

// Files is the files of one compilation.
type Files struct {
	list []*File
	size int
}

// AddFile registers a file that was asked for at pos.
func (l *Log) AddFile(name, text string, pos Pos) *File {
	return l.place(&File{Path: name, Text: text}, 0, len(text), pos)
}

// AddExpansion gives a piece of a file positions of its own, so that they lead back to one use of a macro.
func (l *Log) AddExpansion(file *File, from, to int, use Pos) *File {
	return l.place(&File{Path: file.Path, Text: file.Text, Bundled: file.Bundled, ReachedFrom: use, whole: file.Whole()}, from, to, use)
}

func (l *Log) place(f *File, from, to int, pos Pos) *File {
	fs := &l.Files
	if to-from > MaxTotalSize-fs.size {
		l.Fatalf(pos, "the program's source is larger than 1 GiB")
	}
	f.start = Pos(fs.size + 1)
	f.Base = f.start - Pos(from)
	fs.list = append(fs.list, f)
	fs.size += to - from + 1
	return f
}

// Whole is f, or the file that a macro's text stands in.
func (f *File) Whole() *File { return cmp.Or(f.whole, f) }

// All lists the files in the order in which they were read.
func (fs *Files) All() []*File {
	return slices.DeleteFunc(slices.Clone(fs.list), func(f *File) bool { return f.whole != nil })
}

// At is the file that holds pos, which is not NoPos.
func (fs *Files) At(pos Pos) *File {
	i, _ := slices.BinarySearchFunc(fs.list, pos+1, func(f *File, p Pos) int { return int(f.start - p) })
	return fs.list[i-1]
}

// Name is the last part of the path.
func (f *File) Name() string { return path.Base(f.Path) }

// ByteOrderMark is how a file says that it is UTF-8.
const ByteOrderMark = "\xEF\xBB\xBF"

// Line gives the number of the line that holds pos, its text, and the offset of pos in it.
func (f *File) Line(pos Pos) (number int, text string, offset int) {
	if f.whole != nil {
		return f.whole.Line(f.whole.Base + pos - f.Base)
	}
	if f.lineStarts == nil {
		f.findLines()
	}
	at := max(int32(pos-f.Base), f.lineStarts[0])
	number, _ = slices.BinarySearch(f.lineStarts, at+1)
	text = f.Text[f.lineStarts[number-1]:]
	if end := strings.IndexAny(text, "\r\n"); end >= 0 {
		text = text[:end]
	}
	return number, text, min(int(at-f.lineStarts[number-1]), len(text))
}

func (f *File) findLines() {
	f.lineStarts = []int32{int32(len(f.Text) - len(strings.TrimPrefix(f.Text, ByteOrderMark)))}
	for i := range len(f.Text) {
		if c := f.Text[i]; c == '\n' || c == '\r' && !strings.HasPrefix(f.Text[i+1:], "\n") {
			f.lineStarts = append(f.lineStarts, int32(i+1))
		}
	}
}
