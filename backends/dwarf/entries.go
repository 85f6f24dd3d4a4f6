package dwarf

// Numbers from the DWARF specification.
const (
	version = 4

	tagArray, tagEnumeration, tagParameter, tagBlock, tagMember, tagPointer = 0x01, 0x04, 0x05, 0x0B, 0x0D, 0x0F
	tagUnit, tagStructure, tagRoutineType, tagTypedef, tagUnion, tagParent  = 0x11, 0x13, 0x15, 0x16, 0x17, 0x1C
	tagSet, tagSubrange, tagBase, tagEnumerator, tagRoutine, tagVariable    = 0x20, 0x21, 0x24, 0x28, 0x2E, 0x34

	atLocation, atName, atSize, atBitSize, atLines, atLowPC, atHighPC      = 0x02, 0x03, 0x0B, 0x0D, 0x10, 0x11, 0x12
	atLanguage, atValue, atLowerBound, atPrototyped                        = 0x13, 0x1C, 0x22, 0x27
	atUpperBound, atAccess, atMemberOffset, atFile, atLine, atEncoding     = 0x2F, 0x32, 0x38, 0x3A, 0x3B, 0x3E
	atExternal, atFrameBase, atType, atDataLocation, atStride, atRanges    = 0x3F, 0x40, 0x49, 0x50, 0x51, 0x55
	atBitOffset                                                            = 0x6B
	formAddress, formText, formSigned, formReference, formOffset, formCode = 0x01, 0x08, 0x0D, 0x10, 0x17, 0x18
	formUnsigned, formPresent                                              = 0x0F, 0x19

	opAddress, opDeref, opDup, opMinus, opNot, opBranch, opSkip = 0x03, 0x06, 0x12, 0x1C, 0x20, 0x28, 0x2F
	opLiteral, opFrameBase, opObjectAddress, opFrameAddress     = 0x30, 0x91, 0x97, 0x9C
)

// attribute has its value in number, or in text for the forms of text and code.
type attribute struct {
	name, form int64
	number     int64
	text       string
}

func number(name, n int64) attribute {
	if n < 0 {
		return attribute{name: name, form: formSigned, number: n}
	}
	return attribute{name: name, form: formUnsigned, number: n}
}

func present(name int64) attribute { return attribute{name: name, form: formPresent} }

func code(name int64, expression buffer) attribute {
	return attribute{name: name, form: formCode, text: string(expression)}
}

// named gives the zero attribute, which is left out, for an empty name.
func named(name string) attribute {
	if name == "" {
		return attribute{}
	}
	return attribute{name: atName, form: formText, text: name}
}

// entries writes the entries of .debug_info, and an abbreviation for each shape that they come in.
type entries struct {
	info          *buffer
	word          int64
	abbreviations buffer
	codes         map[string]int64
	references    []int // where formReference has been written
}

// leaf writes an entry without children.
func (e *entries) leaf(tag int64, attributes ...attribute) { e.write(tag, 0, attributes) }

// parent writes an entry, and its children.
func (e *entries) parent(tag int64, children func(), attributes ...attribute) {
	e.write(tag, 1, attributes)
	children()
	e.info.bytes(0)
}

func (e *entries) write(tag int64, hasChildren byte, attributes []attribute) {
	shape := buffer{byte(tag), hasChildren}
	for _, a := range attributes {
		if a.name != 0 {
			shape.bytes(byte(a.name), byte(a.form))
		}
	}
	if e.codes[string(shape)] == 0 {
		e.codes[string(shape)] = int64(len(e.codes) + 1)
		e.abbreviations.unsigned(e.codes[string(shape)])
		e.abbreviations.bytes(append(shape, 0, 0)...)
	}
	e.info.unsigned(e.codes[string(shape)])
	for _, a := range attributes {
		e.value(a)
	}
}

func (e *entries) value(a attribute) {
	switch a.form {
	case formAddress:
		e.info.fixed(e.word, a.number)
	case formText:
		e.info.text(a.text)
	case formSigned:
		e.info.signed(a.number)
	case formUnsigned:
		e.info.unsigned(a.number)
	case formReference:
		e.references = append(e.references, len(*e.info))
		e.info.fixed(4, a.number)
	case formOffset:
		e.info.fixed(4, a.number)
	case formCode:
		e.info.unsigned(int64(len(a.text)))
		e.info.bytes([]byte(a.text)...)
	}
}
