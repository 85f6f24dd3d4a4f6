package ir

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Parse reads the text form that Module.String writes. Values and blocks may
// have any names. Without a target line, addresses are I64 and division traps.
// It checks the syntax only; see Func.Verify.
func Parse(text string) (m *Module, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case syntaxError:
			m, err = nil, cause.err
		default:
			panic(cause)
		}
	}()
	p := parser{module: NewModule(Layout{Ptr: I64, WideAlign: 8, DivideTraps: true})}
	p.lines = strings.Split(text, "\n")
	p.declareSymbols()
	for p.nextLine() {
		p.declaration()
	}
	return p.module, nil
}

type parser struct {
	scanner
	module *Module
	f      *Func
	values map[string]Value
	labels map[string]BlockID
	phis   []parsedPhi
}

// parsedPhi waits until the predecessors of its block are known.
type parsedPhi struct {
	phi      Value
	sources  []BlockID
	operands []Value
}

// declareSymbols numbers the symbols in the order of their declarations.
func (p *parser) declareSymbols() {
	for p.nextLine() {
		if p.bits(kindNames[:]) != 0 && p.accept("@") {
			name := p.name()
			if p.module.Lookup(name) != 0 {
				p.fail("%s is declared twice", symbolText(name))
			}
			p.module.Declare(name)
		}
		p.rest = ""
	}
	p.line = 0
}

func (p *parser) name() string {
	if p.at(`"`) {
		return p.quoted()
	}
	return p.word()
}

func (p *parser) symbol() SymID {
	p.expect("@")
	name := p.name()
	if p.module.Lookup(name) == 0 {
		p.fail("%s is not declared", symbolText(name))
	}
	return p.module.Lookup(name)
}

func (p *parser) typ() Type { return Type(p.oneOf("a type", typeNames[:])) }

func (p *parser) declaration() {
	if p.accept("target") {
		layout := &p.module.Layout
		layout.Ptr = p.typ()
		layout.WideAlign = p.field("align")
		layout.DivideTraps = p.accept("dividetraps")
		layout.FreeZeroTest = p.accept("freezerotest")
		layout.SoftFloat = p.accept("softfloat")
		return
	}
	kind := SymKind(p.oneOf("a declaration", kindNames[:]))
	s := p.module.Symbols[p.symbol()]
	s.Kind = kind
	if kind == Code {
		p.function(s)
		return
	}
	if kind != Undefined {
		s.Size = p.field("size")
		s.Align = p.field("align")
	}
	s.Root = p.accept("root")
	if p.at(`"`) {
		s.Bytes = []byte(p.quoted())
	}
	for p.accept("reloc") {
		r := Reloc{Offset: p.number()}
		r.Sym = p.symbol()
		r.Addend = p.offset()
		s.Relocs = append(s.Relocs, r)
	}
}

func (p *parser) class() Class {
	if !p.accept("{") {
		return Class{Type: p.typ()}
	}
	a := &Aggregate{Size: p.field("size")}
	a.Align = p.field("align")
	if p.accept("natural") {
		a.Natural = p.number()
	}
	for p.accept(",") {
		offset := p.number()
		a.Fields = append(a.Fields, Field{offset, p.typ()})
	}
	p.expect("}")
	return Class{Aggregate: a}
}

func (p *parser) signature() *Signature {
	sig := &Signature{}
	p.expect("(")
	for !p.accept(")") {
		sig.Params = append(sig.Params, p.class())
		p.accept(",")
	}
	sig.Result = p.class()
	sig.StdCall = p.accept("stdcall")
	if p.accept("variadic") {
		sig.Variadic = true
		sig.Fixed = int(p.number())
	}
	return sig
}

func (p *parser) function(s *Symbol) {
	sig := p.signature()
	f := NewFunc(sig, p.module.Layout.Ptr)
	s.Func, p.f = f, f
	s.Root = p.accept("root")
	f.Attrs = Attrs(p.bits(attrNames[:]))
	p.expect("{")
	p.declareLocals()
	block := Entry
	for p.nextLine() && !p.at("}") {
		if p.accept("slot") {
			p.expect("$" + strconv.Itoa(len(f.Slots)))
			size := p.field("size")
			f.NewSlot(size, p.field("align"))
		} else if p.atLabel() {
			block = p.blockHeader()
		} else {
			p.instruction(block)
		}
	}
	p.expect("}")
	p.finishPhis()
}

func (p *parser) atLabel() bool {
	name, _, found := strings.Cut(p.rest, ":")
	return found && !strings.ContainsAny(name, " \t")
}

// declareLocals looks ahead for the function's blocks and values, which may be
// used before they are defined.
func (p *parser) declareLocals() {
	p.values, p.labels, p.phis = map[string]Value{}, map[string]BlockID{}, nil
	start := p.line
	for p.nextLine() && !p.at("}") {
		values, labels := len(p.values), len(p.labels)
		if p.accept("%") {
			name := p.word()
			p.values[name] = p.f.NewInst(Inst{})
			values++
		} else if p.atLabel() {
			if labels > 0 {
				p.f.NewBlock(Entry)
			}
			name := p.word()
			p.labels[name] = BlockID(labels)
			labels++
		}
		if values != len(p.values) || labels != len(p.labels) {
			p.fail("this name is defined twice")
		}
		p.rest = ""
	}
	p.line, p.rest = start, ""
}

func (p *parser) label() BlockID {
	name := p.word()
	b, found := p.labels[name]
	if !found {
		p.fail("there is no block %s", name)
	}
	return b
}

func (p *parser) blockHeader() BlockID {
	b := p.label()
	p.expect(":")
	block := &p.f.Blocks[b]
	block.Pad = p.accept("pad")
	block.Cold = p.accept("cold")
	if p.accept("handler") {
		block.Handler = p.label()
	}
	return b
}

func (p *parser) operand() Value {
	p.accept(",")
	if p.at("@") {
		return p.f.SymAddr(p.symbol())
	}
	if p.accept("%") {
		name := p.word()
		if p.values[name] == None {
			p.fail("there is no value %%%s", name)
		}
		return p.values[name]
	}
	word := p.word()
	head, suffix := word[:len(word)-1], word[len(word)-1]
	switch {
	case word[0] == '$':
		return p.f.SlotAddr(int(p.parseInt(word[1:])))
	case suffix == 'L':
		return p.f.Int(I64, p.parseInt(head))
	case suffix == 'f':
		return p.float(F32, head)
	case suffix == 'd':
		return p.float(F64, head)
	}
	return p.f.Int(I32, p.parseInt(word))
}

func (p *parser) float(t Type, text string) Value {
	x, err := strconv.ParseFloat(text, int(t.Bits()))
	bits := math.Float64bits(x)
	if digits, isBits := strings.CutPrefix(text, "0x"); isBits {
		bits, err = strconv.ParseUint(digits, 16, 64)
	}
	if err != nil {
		p.fail("bad number %q", text)
	}
	return p.f.Leaf(Const, t, int64(bits))
}

func (p *parser) instruction(b BlockID) {
	f := p.f
	v, named := None, p.at("%")
	if named {
		v = p.operand()
		p.expect("=")
	} else {
		v = f.NewInst(Inst{})
	}
	name := p.word()
	in := Inst{Op: OpNamed(name), Block: b}
	if in.Op <= SlotAddr {
		p.fail("there is no instruction %s", name)
	}
	p.types(&in, named)
	p.operands(&in, v)
	if in.Op.IsTerminator() {
		p.successors(&in)
	}
	in.Flags = Flags(p.bits(flagNames[:]))
	f.Insts[v] = in
	f.Blocks[b].Insts = append(f.Blocks[b].Insts, v)
}

// types reads what stands between the name of an instruction and its operands.
func (p *parser) types(in *Inst, named bool) {
	switch {
	case in.Op == Compare:
		in.Type, in.Cond = I32, Cond(p.oneOf("a relation", condNames[:]))
	case in.Op == Load:
		in.Mem = p.typ()
		in.Type = in.Mem.Promoted()
	case in.Op == Store:
		in.Mem = p.typ()
	case in.Op == Extend:
		in.Type = p.typ()
		p.expect("from")
		in.Mem = p.typ()
	case in.Op == Call:
		sig := p.signature()
		in.Type, in.Aux = sig.Result.Type.Promoted(), int64(len(p.f.Sigs))
		p.f.Sigs = append(p.f.Sigs, sig)
	case named:
		in.Type = p.typ()
	}
}

func (p *parser) atOperand() bool {
	return p.rest != "" && strings.Contains("%@$-0123456789", p.rest[:1])
}

func (p *parser) operands(in *Inst, v Value) {
	switch in.Op {
	case Phi:
		phi := parsedPhi{phi: v}
		for more := p.rest != ""; more; more = p.accept(",") {
			phi.sources = append(phi.sources, p.label())
			phi.operands = append(phi.operands, p.operand())
		}
		p.phis = append(p.phis, phi)
	case Call:
		in.Args[0] = Value(len(p.f.Extra))
		for more := true; more; more = p.at(",") {
			x := p.operand()
			p.f.Extra = append(p.f.Extra, x)
			in.Args[1]++
		}
	case Return:
		if p.atOperand() {
			in.Args[0] = p.operand()
		}
	default:
		for i := range ops[in.Op].arity {
			in.Args[i] = p.operand()
			if i == 0 && (in.Op == Load || in.Op == Store) {
				in.Aux = p.offset()
			}
		}
		if in.Op == Param || in.Op == CopyMem || in.Op == ClearMem || in.Op.IsLifeMark() {
			p.accept(",")
			in.Aux = p.number()
		}
	}
}

func (p *parser) successors(in *Inst) {
	f := p.f
	var cases []Case
	var table []int32
	for more := in.Op == Jump || p.accept(","); more; more = p.accept(",") {
		if !p.accept("case") {
			f.AddEdge(in.Block, p.label())
			continue
		}
		var c Case
		if in.Op == Switch {
			c.Low = p.number()
			c.High = p.field("to")
		}
		c.Succ = int32(slices.Index(f.Blocks[in.Block].Succs, p.label()))
		cases, table = append(cases, c), append(table, c.Succ)
	}
	switch in.Op {
	case Switch:
		in.Aux = int64(len(f.Switches))
		f.Switches = append(f.Switches, cases)
	case JumpTable:
		in.Aux = int64(len(f.Tables))
		f.Tables = append(f.Tables, table)
	}
}

func (p *parser) finishPhis() {
	for _, phi := range p.phis {
		var operands []Value
		preds := p.f.Blocks[p.f.At(phi.phi).Block].Preds
		for _, pred := range preds {
			if i := slices.Index(phi.sources, pred); i >= 0 {
				operands = append(operands, phi.operands[i])
			}
		}
		if len(operands) != len(preds) || len(phi.sources) != len(preds) {
			p.fail("a phi of this function does not name each predecessor once")
		}
		p.f.SetOperands(phi.phi, operands)
	}
}
