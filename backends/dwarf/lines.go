package dwarf

import "slices"

// Row says that the code from Address on belongs to a line.
type Row struct {
	Address int64
	Place
}

// Rows lists the lines of a routine. Code that was inlined from the library counts as the line before it.
func (p *Program) Rows(s Symbol) []Row {
	rows := []Row{{s.Address, p.Locate(s.Debug.Pos)}}
	for _, position := range s.Code.Positions {
		row, last := Row{s.at(position.Offset), p.Locate(position.Value)}, &rows[len(rows)-1]
		// A debugger takes the second row for the end of the prologue, even if it is on the same line.
		if row.File == "" || position.Value == s.Debug.Pos && len(rows) == 1 || row.Place == last.Place && len(rows) > 1 {
			continue
		}
		if row.Address == last.Address && len(rows) > 1 {
			*last = row
		} else {
			rows = append(rows, row)
		}
	}
	return rows
}

// The opcodes of a line program.
const (
	lineExtended, lineCopy, lineAdvance, lineAdvanceLine, lineSetFile = 0, 1, 2, 3, 4
	lineEndSequence, lineSetAddress                                   = 1, 2
)

func (w *writer) lineProgram(u *unit) {
	files, program := []string{u.file}, buffer{}
	for _, s := range u.symbols {
		if s.Code == nil {
			continue
		}
		program.bytes(lineExtended, byte(1+w.Word), lineSetAddress)
		program.fixed(w.Word, s.Address)
		last := Row{s.Address, Place{u.file, 1}}
		for _, row := range w.Rows(s) {
			if row.File != last.File {
				if !slices.Contains(files, row.File) {
					files = append(files, row.File)
				}
				program.bytes(lineSetFile)
				program.unsigned(int64(1 + slices.Index(files, row.File)))
			}
			program.bytes(lineAdvance)
			program.unsigned(row.Address - last.Address)
			program.bytes(lineAdvanceLine)
			program.signed(int64(row.Line - last.Line))
			program.bytes(lineCopy)
			last = row
		}
		program.bytes(lineAdvance)
		program.unsigned(s.end() - last.Address)
		program.bytes(lineExtended, 1, lineEndSequence)
	}
	w.lines.counted(func() {
		w.lines.fixed(2, version)
		w.lines.counted(func() { w.lineHeader(files) })
		w.lines.bytes(program...)
	})
}

func (w *writer) lineHeader(files []string) {
	const instructionSize, operations, isStatement, lineBase, lineRange = 1, 1, 1, 0, 1
	operands := []byte{0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1} // of each standard opcode
	w.lines.bytes(instructionSize, operations, isStatement, lineBase, lineRange, byte(1+len(operands)))
	w.lines.bytes(operands...)
	w.lines.bytes(0) // no folders
	for _, file := range files {
		w.lines.text(file)
		w.lines.bytes(0, 0, 0)
	}
	w.lines.bytes(0)
}
