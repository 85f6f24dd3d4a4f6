package lower

import (
	"math"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/ir"
)

// Constants and variables as data, each made once and filled later.

// data is a symbol's contents while they are written. The methods that add put things at its end.
type data struct {
	*lowerer
	*ir.Symbol
	id ir.SymID
}

// data gives the symbol that key names, and has it filled once.
func (l *lowerer) data(key any, name string, kind ir.SymKind, fill func(d *data)) ir.SymID {
	if id, known := l.symbols[key]; known {
		return id
	}
	return l.fill(key, l.newSymbol(name, kind), kind, fill)
}

func (l *lowerer) fill(key any, id ir.SymID, kind ir.SymKind, fill func(d *data)) ir.SymID {
	d := &data{l, l.module.Symbols[id], id}
	l.symbols[key], d.Kind, d.Align = id, kind, l.word
	l.queue = append(l.queue, func() { fill(d) })
	return id
}

func (d *data) putAddress(offset int64, sym ir.SymID, addend int64) {
	if sym == 0 {
		d.PutInt(offset, d.word, addend)
	} else {
		d.Relocs = append(d.Relocs, ir.Reloc{Offset: offset, Sym: sym, Addend: addend})
	}
}

// reserve adds size zero bytes, and gives their offset.
func (d *data) reserve(size int64) int64 {
	d.Size += size
	return d.Size - size
}

func (d *data) addInt(size, n int64)                  { d.PutInt(d.reserve(size), size, n) }
func (d *data) addWord(n int64)                       { d.addInt(d.word, n) }
func (d *data) addAddress(sym ir.SymID, addend int64) { d.putAddress(d.reserve(d.word), sym, addend) }
func (d *data) addBytes(bytes string)                 { d.PutText(d.reserve(int64(len(bytes))), bytes) }
func (d *data) alignToWord()                          { d.Size = ir.AlignUp(d.Size, d.word) }

// addName adds a short string.
func (d *data) addName(text string) {
	text = text[:min(len(text), math.MaxUint8)]
	d.addInt(1, int64(len(text)))
	d.addBytes(text)
}

// constant writes e, a static expression, as a t.
func (d *data) constant(offset int64, e sem.Expr, t *sem.Type) {
	switch e := e.(type) {
	case *sem.Const:
		d.plainConstant(offset, e, t)
		return
	case *sem.Cast:
		if !d.isScalar(e.X.Type()) || isConstant(e.X) {
			d.constant(offset, e.X, e.X.Type())
			return
		}
	case *sem.Compose:
		if t.Kind != sem.DynArray {
			d.parts(offset, e)
			return
		}
	case *sem.RoutineValue:
		if e.Self != nil && !t.IsAddress() {
			d.constant(offset+d.word, e.Self, e.Self.Type())
		}
	}
	sym, addend := d.staticAddress(e)
	d.putAddress(offset, sym, addend)
}

func (d *data) parts(offset int64, e *sem.Compose) {
	for _, part := range e.Parts {
		d.constant(offset+part.Offset, part.Value, partType(e.T, part))
	}
}

func (d *data) plainConstant(offset int64, k *sem.Const, t *sem.Type) {
	switch {
	case t.Kind == sem.Real:
		d.PutFloat(offset, t.Size, k.Real)
	case t.Kind == sem.Set:
		for i := range t.Size {
			d.PutInt(offset+i, 1, setWord(k, i, 1))
		}
	case t.Kind == sem.ShortString:
		text := k.Text[:min(int64(len(k.Text)), t.High)]
		d.PutInt(offset, 1, int64(len(text)))
		d.PutText(offset+1, text)
	case t.Kind == sem.Array:
		d.PutText(offset, k.Text)
	case k.Text != "":
		sym, addend := d.literal(k)
		d.putAddress(offset, sym, addend)
	default:
		d.PutInt(offset, t.Size, k.Int)
	}
}

// staticAddress computes an address that the linker can fill in.
func (l *lowerer) staticAddress(e sem.Expr) (ir.SymID, int64) {
	switch e := e.(type) {
	case *sem.Const:
		if e.Text != "" {
			return l.literal(e)
		}
		return 0, e.Int
	case *sem.Cast:
		return l.staticAddress(e.X)
	case *sem.AddrOf:
		return l.staticPlace(e.X)
	case *sem.Builtin:
		return l.tableOf(e)
	case *sem.RoutineValue:
		return l.routineSymbol(e.Routine), 0
	case *sem.Binary:
		sym, offset := l.staticAddress(e.X)
		if e.Op == token.Minus {
			return sym, offset - e.Y.(*sem.Const).Int
		}
		return sym, offset + e.Y.(*sem.Const).Int
	}
	array := e.(*sem.Compose)
	return l.data(array, "array", ir.Data, func(d *data) {
		d.addWord(constantCount)
		d.addWord(int64(len(array.Parts)) - 1)
		d.parts(d.reserve(int64(len(array.Parts))*array.T.Elem.Size), array)
	}), 2 * l.word
}

func (l *lowerer) staticPlace(e sem.Expr) (ir.SymID, int64) {
	switch e := e.(type) {
	case *sem.VarRef:
		return l.globalSymbol(e.Var), 0
	case *sem.Deref:
		return l.staticAddress(e.X)
	case *sem.FieldRef:
		sym, offset := l.staticPlace(e.X)
		return sym, offset + e.Offset
	case *sem.Index:
		sym, offset := l.staticPlace(e.X)
		return sym, offset + (e.Index.(*sem.Const).Int-e.X.Type().Low)*e.T.Size
	}
	return l.staticPlace(e.(*sem.Cast).X)
}

// tableOf is the address of something that is generated for a type.
func (l *lowerer) tableOf(e *sem.Builtin) (ir.SymID, int64) {
	switch e.Op {
	case sem.VMTOf:
		return l.vmtSymbol(e.Of), 0
	case sem.TypeInfoOf:
		return l.typeInfo(e.Of), l.infoOffset()
	case sem.PutterOf:
		return l.putter(l.class(e.Of)), 0
	case sem.ElementOf:
		return l.elementSymbol(e.Of), 0
	}
	return l.enumNames(e.Of), 0
}

// constantCount is the reference count of what is never freed.
const constantCount = -1

type literalKey struct {
	text      string
	kind      sem.Kind
	codePage  uint16
	charWidth int64
}

// literal gives the address of the characters of a constant long string or PChar.
func (l *lowerer) literal(k *sem.Const) (ir.SymID, int64) {
	if k.T.Kind != sem.LongString {
		return l.data(literalKey{text: k.Text}, "chars", ir.ReadOnly, func(d *data) { d.addBytes(k.Text) }), 0
	}
	key := literalKey{k.Text, k.T.Kind, k.CodePage(), k.T.Elem.Size}
	if k.T.IsWide() {
		key.codePage = dialect.UTF16
	}
	return l.data(key, "string", ir.ReadOnly, func(d *data) {
		d.addInt(2, int64(key.codePage))
		d.addInt(2, key.charWidth)
		d.alignToWord()
		d.addWord(constantCount)
		d.addWord(int64(len(key.text)) / key.charWidth)
		d.addBytes(key.text)
		d.reserve(key.charWidth)
	}), 3 * l.word
}

// shortLiteral is a constant short string.
func (l *lowerer) shortLiteral(text string) ir.SymID {
	return l.data(literalKey{text: text, kind: sem.ShortString}, "name", ir.ReadOnly, func(d *data) {
		d.Align = 1
		d.addName(text)
		d.reserve(1)
	})
}

// isConstant reports whether e is made of constants alone.
func isConstant(e sem.Expr) bool {
	if whole, isCompose := e.(*sem.Compose); isCompose {
		for _, part := range whole.Parts {
			if !isConstant(part.Value) {
				return false
			}
		}
		return true
	}
	_, isConst := e.(*sem.Const)
	return isConst
}

// constantSymbol holds a constant that lives in memory.
func (l *lowerer) constantSymbol(e sem.Expr) ir.SymID {
	if k, isConst := e.(*sem.Const); isConst && k.T.Kind == sem.ShortString {
		return l.shortLiteral(k.Text)
	}
	return l.image(e, e, e.Type())
}

func (l *lowerer) image(key any, e sem.Expr, t *sem.Type) ir.SymID {
	return l.data(key, "constant", ir.ReadOnly, func(d *data) {
		d.Size, d.Align = t.Size, t.Align
		d.constant(0, e, t)
	})
}

// staticValue is the address of a local variable's initial value.
func (f *function) staticValue(v *sem.Variable) ir.Value {
	return f.SymAddr(f.image(v, v.Initial, v.Type))
}

func (l *lowerer) enumNames(t *sem.Type) ir.SymID {
	return l.data(generated{what: "names", t: t}, t.String()+".names", ir.ReadOnly, func(d *data) {
		d.addWord(int64(len(t.Literals)))
		for _, literal := range t.Literals {
			d.addWord(literal.Value.Int)
			d.addAddress(l.shortLiteral(literal.Name.Text), 0)
		}
	})
}

// defineCodePages writes each one's number and upper half, and then a zero.
func (l *lowerer) defineCodePages(id ir.SymID) {
	l.fill(codePagesSymbol, id, ir.ReadOnly, func(d *data) {
		for _, page := range dialect.BytePages() {
			d.addInt(2, int64(page.Number))
			for _, r := range page.Upper {
				d.addInt(2, int64(r))
			}
		}
		d.addInt(2, 0)
	})
}
