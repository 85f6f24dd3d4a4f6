package ir

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// The text form has one declaration or instruction to a line:
//
//	target i64 align 8 dividetraps
//	extern @write
//	rodata @table size 16 align 8 "\x01\x02" reloc 8 @write+0
//	func @f(i32, {size 8 align 4, 0 i32, 4 f32}) i32 root {
//		slot $0 size 4 align 4
//	b0:
//		%1 = param i32 0
//		store i32 $0, %1
//		%2 = cmp lt %1, 5
//		branch %2, b1, b2
//	b1: cold handler b3
//	...
//	}
//
// A constant carries its type: 5 is an I32, 5L an I64, 0.5f an F32 and 0.5d an
// F64. A comment runs from ; to the end of the line. Positions are left out.

var (
	kindNames = [...]string{"extern", "func", "data", "rodata"}
	attrNames = [...]string{"inline", "noinline", "setjmp", "rare"}
	flagNames = [...]string{"volatile", "observed", "steady", "aligned", "natural"}
)

// String gives the text form of the module, which Parse reads back.
func (m *Module) String() string {
	p := printer{module: m}
	p.words("target ", m.Layout.Ptr.String(), " align ", decimal(m.Layout.WideAlign))
	p.option(m.Layout.DivideTraps, "dividetraps")
	p.option(m.Layout.FreeZeroTest, "freezerotest")
	p.option(m.Layout.SoftFloat, "softfloat")
	p.words("\n")
	for _, s := range m.Symbols[1:] {
		if s.Func != nil {
			p.words("\n")
			p.function(s)
		} else {
			p.data(s)
		}
	}
	return p.out.String()
}

// FormatFunc gives the text form of one function.
func (m *Module) FormatFunc(s *Symbol) string {
	p := printer{module: m}
	p.function(s)
	return p.out.String()
}

type printer struct {
	module         *Module
	f              *Func
	out            strings.Builder
	values, labels []int64 // the printed numbers; a value without one is missing from its block
}

func decimal(n int64) string { return strconv.FormatInt(n, 10) }

func offsetText(n int64) string {
	if n < 0 {
		return decimal(n)
	}
	return "+" + decimal(n)
}

func isNameByte(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '_' || c == '.' || c == '$'
}

func symbolText(name string) string {
	plain := name != ""
	for i := range len(name) {
		plain = plain && isNameByte(name[i])
	}
	if plain {
		return "@" + name
	}
	return "@" + strconv.QuoteToASCII(name)
}

func (p *printer) words(words ...string) {
	for _, word := range words {
		p.out.WriteString(word)
	}
}

func (p *printer) option(set bool, word string) {
	if set {
		p.words(" ", word)
	}
}

func (p *printer) data(s *Symbol) {
	if s.Kind == Undefined || s.Kind == Code {
		p.words("extern ", symbolText(s.Name))
	} else {
		p.words(kindNames[s.Kind], " ", symbolText(s.Name), " size ", decimal(s.Size), " align ", decimal(s.Align))
	}
	p.option(s.Root, "root")
	if len(s.Bytes) > 0 {
		p.words(" ", strconv.QuoteToASCII(string(s.Bytes)))
	}
	for _, r := range s.Relocs {
		p.words(" reloc ", decimal(r.Offset), " ", symbolText(p.module.Symbols[r.Sym].Name), offsetText(r.Addend))
	}
	p.words("\n")
}

func (p *printer) class(c Class) {
	if c.Aggregate == nil {
		p.words(c.Type.String())
		return
	}
	p.words("{size ", decimal(c.Aggregate.Size), " align ", decimal(c.Aggregate.Align))
	if c.Aggregate.Natural != 0 {
		p.words(" natural ", decimal(c.Aggregate.Natural))
	}
	for _, field := range c.Aggregate.Fields {
		p.words(", ", decimal(field.Offset), " ", field.Type.String())
	}
	p.words("}")
}

func (p *printer) signature(sig *Signature) {
	p.words("(")
	for i, c := range sig.Params {
		if i > 0 {
			p.words(", ")
		}
		p.class(c)
	}
	p.words(") ")
	p.class(sig.Result)
	p.option(sig.StdCall, "stdcall")
	if sig.Variadic {
		p.words(" variadic ", decimal(int64(sig.Fixed)))
	}
}

func (p *printer) function(s *Symbol) {
	f := s.Func
	p.f = f
	p.words("func ", symbolText(s.Name))
	p.signature(f.Sig)
	p.option(s.Root, "root")
	for bit, name := range attrNames {
		p.option(f.Attrs>>bit&1 != 0, name)
	}
	p.words(" {\n")
	for i, slot := range f.Slots {
		p.words("\tslot $", decimal(int64(i)), " size ", decimal(slot.Size), " align ", decimal(slot.Align), "\n")
	}
	for _, b := range p.number() {
		block := &f.Blocks[b]
		p.words(p.label(b), ":")
		p.option(block.Pad, "pad")
		p.option(block.Cold, "cold")
		p.option(block.Handler != Entry, "handler "+p.label(block.Handler))
		p.words("\n")
		for _, v := range block.Insts {
			p.instruction(v, block)
		}
	}
	p.words("}\n")
}

// number numbers values and blocks densely, and lists the blocks that are in use.
func (p *printer) number() []BlockID {
	f := p.f
	p.values = Resize(p.values, len(f.Insts))
	p.labels = Resize(p.labels, len(f.Blocks))
	isHandler := make([]bool, len(f.Blocks))
	for b := range f.Blocks {
		isHandler[f.Blocks[b].Handler] = true
	}
	var used []BlockID
	count := int64(0)
	for b := range BlockID(len(f.Blocks)) {
		block := &f.Blocks[b]
		if len(block.Insts) == 0 && len(block.Preds) == 0 && !isHandler[b] {
			continue
		}
		p.labels[b] = int64(len(used))
		used = append(used, b)
		for _, v := range block.Insts {
			if f.TypeOf(v) != Void {
				count++
				p.values[v] = count
			}
		}
	}
	return used
}

func (p *printer) label(b BlockID) string { return "b" + decimal(p.labels[b]) }

func (p *printer) operand(v Value) string {
	in := p.f.At(v)
	switch {
	case in.Op == SymAddr:
		return symbolText(p.module.Symbols[in.Aux].Name)
	case in.Op == SlotAddr:
		return "$" + decimal(in.Aux)
	case in.Op == Const:
		return constantText(in.Type, in.Aux)
	case p.values[v] == 0:
		return "%missing" + decimal(int64(v))
	}
	return "%" + decimal(p.values[v])
}

func constantText(t Type, bits int64) string {
	if t == I32 {
		return decimal(bits)
	}
	if t == I64 {
		return decimal(bits) + "L"
	}
	x, suffix := math.Float64frombits(uint64(bits)), "d"
	if t == F32 {
		suffix = "f"
	}
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return "0x" + strconv.FormatUint(uint64(bits), 16) + suffix
	}
	return strconv.FormatFloat(x, 'g', -1, int(t.Bits())) + suffix
}

func (p *printer) instruction(v Value, block *Block) {
	in := p.f.At(v)
	p.words("\t")
	if in.Type != Void {
		p.words(p.operand(v), " = ")
	}
	p.words(in.Op.String())
	switch {
	case in.Op == Compare:
		p.words(" ", in.Cond.String())
	case in.Op == Load || in.Op == Store:
		p.words(" ", in.Mem.String())
	case in.Op == Extend:
		p.words(" ", in.Type.String(), " from ", in.Mem.String())
	case in.Op == Call:
		p.words(" ")
		p.signature(p.f.Sigs[in.Aux])
	case in.Type != Void:
		p.words(" ", in.Type.String())
	}
	if items := p.items(v, block); len(items) > 0 {
		p.words(" ", strings.Join(items, ", "))
	}
	for bit, name := range flagNames {
		p.option(in.Flags>>bit&1 != 0, name)
	}
	p.words("\n")
}

// items gives what follows an instruction's name and type.
func (p *printer) items(v Value, block *Block) []string {
	in := p.f.At(v)
	var items []string
	for _, x := range p.f.Operands(v) {
		items = append(items, p.operand(x))
	}
	switch in.Op {
	case Phi:
		return p.phiItems(items, block)
	case Load, Store:
		if in.Aux != 0 {
			items[0] += offsetText(in.Aux)
		}
	case Param, CopyMem, ClearMem, StartLife, EndLife:
		items = append(items, decimal(in.Aux))
	}
	if in.Op.IsTerminator() {
		for _, succ := range block.Succs {
			items = append(items, p.label(succ))
		}
	}
	switch in.Op {
	case Switch:
		for _, c := range p.f.Switches[in.Aux] {
			items = append(items, "case "+decimal(c.Low)+" to "+decimal(c.High)+" "+p.label(block.Succs[c.Succ]))
		}
	case JumpTable:
		for _, succ := range p.f.Tables[in.Aux] {
			items = append(items, "case "+p.label(block.Succs[succ]))
		}
	}
	return items
}

// phiItems pairs operands with their blocks, in the order of the text.
func (p *printer) phiItems(operands []string, block *Block) []string {
	order := make([]int, min(len(operands), len(block.Preds)))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return int(block.Preds[i] - block.Preds[j]) })
	var items []string
	for _, i := range order {
		items = append(items, p.label(block.Preds[i])+" "+operands[i])
	}
	return items
}
