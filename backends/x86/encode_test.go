package x86

import (
	"encoding/binary"
	"math"
	"testing"

	"pxx/backends/mach"
	"pxx/ir"
)

const codeAddress, dataAddress = 0x401000, 0x7654320

// Kinds of relocation.
const absolute, relative = 1, 2

// sweep encodes instructions one at a time, and has each decoded.
type sweep struct {
	*testing.T
	encoder
	data     ir.SymID
	failures int
}

func newSweep(t *testing.T) *sweep {
	module := ir.NewModule(ir.Layout{Ptr: ir.I64})
	s := &sweep{T: t, data: module.Declare("data")}
	mode := Mode{Word: 8, Scratch: XMM0 + 15, Displacement: absolute, Alone: relative, Call: relative}
	s.encoder = encoder{assembler: assembler{mode, &mach.Code{Listing: true}, module}, f: &mach.Func{}}
	return s
}

func (s *sweep) assemble(emit func()) *mach.Routine {
	s.code.Reset(0)
	emit()
	routine := s.code.Finish(&s.encoder)
	for _, r := range routine.Relocs {
		value := dataAddress + r.Addend
		if r.Kind == relative {
			value -= codeAddress + int64(r.Offset)
		}
		binary.LittleEndian.PutUint32(routine.Bytes[r.Offset:], uint32(value))
	}
	return routine
}

func (s *sweep) decode(routine *mach.Routine) error {
	decoder := Decoder{Bits: 8 * int(s.Word), Symbols: map[string]uint64{"data": dataAddress}}
	return decoder.Check(routine.Bytes, codeAddress, routine.Lines)
}

func (s *sweep) check(emit func()) {
	if err := s.decode(s.assemble(emit)); err != nil {
		s.Error(err)
		if s.failures++; s.failures == 10 {
			s.FailNow()
		}
	}
}

func (s *sweep) inst(in mach.Inst) { s.check(func() { s.Encode(&in, nil, 0) }) }

// pairs calls visit for all 256 pairs of registers of the two types.
func pairs(first, second ir.Type, visit func(a, b mach.Reg)) {
	lowest := [mach.NumBanks]mach.Reg{AX, XMM0}
	for i := range mach.Reg(256) {
		visit(lowest[mach.BankOf(first)]+i/16, lowest[mach.BankOf(second)]+i%16)
	}
}

var (
	wideTypes    = []ir.Type{ir.I32, ir.I64}
	integerTypes = []ir.Type{ir.I8, ir.U8, ir.I16, ir.U16, ir.I32, ir.I64}
	floatTypes   = []ir.Type{ir.F32, ir.F64}
	arithmetic   = []mach.Op{opAdd, opOr, opAnd, opSub, opXor, opAdc, opSbb, opCmp}
	boundaries   = []int64{0, 1, -1, 127, 128, -128, -129, 32767, -32768, math.MaxInt32, math.MinInt32}
)

func TestIntegerRegisters(t *testing.T) {
	s := newSweep(t)
	pairs(ir.I64, ir.I64, func(a, b mach.Reg) {
		for _, typ := range wideTypes {
			for _, op := range append(arithmetic, opTest, opImul, opRor, opShl, opShr, opSar, opNot, opNeg,
				opMulWide, opImulWide, opDiv, opIdiv, opSignFill, opBswap, opBsf, opBsr, opZero, mach.Move, mach.Call) {
				s.inst(mach.Inst{Op: op, Type: typ, Dst: a, A: a, B: b})
			}
			for cond := range uint8(16) {
				s.inst(mach.Inst{Op: opCmov, Type: typ, Cond: cond, Dst: a, A: a, B: b})
				s.inst(mach.Inst{Op: opSet, Type: typ, Cond: cond, Dst: b})
			}
			if b != SP {
				s.inst(mach.Inst{Op: opAdd, Type: typ, Dst: R9, A: a, B: b})
			}
		}
		for _, from := range append(integerTypes, ir.U32) {
			s.inst(mach.Inst{Op: mach.Extend, Type: from, Dst: a, B: b})
			s.inst(mach.Inst{Op: mach.Extend, Type: from, Dst: a, B: b, Imm: 8})
		}
		s.check(func() {
			s.withRegister(push, register(a, 8))
			s.withRegister(pop, register(b, 8))
		})
	})
}

func TestImmediates(t *testing.T) {
	s := newSweep(t)
	for r := AX; r <= R15; r++ {
		for _, n := range boundaries {
			for _, typ := range wideTypes {
				for _, op := range append(arithmetic, opTest, opImul, mach.Constant) {
					s.inst(mach.Inst{Op: op, Type: typ, Flags: mach.HasImm, Dst: r, A: r, Imm: n})
					s.inst(mach.Inst{Op: op, Type: typ, Flags: mach.HasImm, Dst: DX, A: r, Imm: n})
				}
				s.inst(mach.Inst{Op: opSar, Type: typ, Flags: mach.HasImm, Dst: r, A: r, Imm: n & 31})
			}
			for _, large := range []int64{n << 1, n << 32, n<<32 - 1} {
				s.inst(mach.Inst{Op: mach.Constant, Type: ir.I64, Dst: r, Imm: large})
			}
			for _, typ := range integerTypes {
				// The immediate follows a displacement that counts from the end of the instruction.
				for _, mem := range []mach.Addr{{Base: r}, {Area: mach.Symbol, ID: int32(s.data), Offset: 5}} {
					for _, op := range append(arithmetic, opStoreImm) {
						s.inst(mach.Inst{Op: op, Type: typ, Flags: mach.HasImm, Mem: mem, Imm: n})
					}
				}
			}
		}
	}
}

func TestFloatRegisters(t *testing.T) {
	s := newSweep(t)
	for i, typ := range floatTypes {
		pairs(typ, typ, func(a, b mach.Reg) {
			for _, op := range []mach.Op{mach.Move, opZero, opAddFloat, opSubFloat, opMulFloat, opDivFloat,
				opAndFloat, opXorFloat, opSqrt, opCompareFloat, opCompareQuietly, opFloatCast, opCmov} {
				s.inst(mach.Inst{Op: op, Type: typ, Dst: a, A: a, B: b, Imm: int64(floatTypes[1-i])})
			}
		})
		pairs(typ, ir.I64, func(float, general mach.Reg) {
			for _, integer := range wideTypes {
				s.inst(mach.Inst{Op: opIntToFloat, Type: typ, Dst: float, B: general, Imm: int64(integer)})
				s.inst(mach.Inst{Op: opFloatToInt, Type: integer, Dst: general, B: float, Imm: int64(typ)})
				s.inst(mach.Inst{Op: opFloatRound, Type: integer, Dst: general, B: float, Imm: int64(typ)})
			}
			s.inst(mach.Inst{Op: opBitCast, Type: typ, Dst: float, B: general})
			s.inst(mach.Inst{Op: opBitCast, Type: wideTypes[i], Dst: general, B: float})
		})
	}
}

func TestMemoryOperands(t *testing.T) {
	s := newSweep(t)
	pairs(ir.I64, ir.I64, func(r, base mach.Reg) {
		mem, float := mach.Addr{Base: base}, r-AX+XMM0
		for _, typ := range integerTypes {
			s.inst(mach.Inst{Op: mach.Load, Type: typ, Dst: r, Mem: mem})
			for _, op := range append(arithmetic, mach.Store) {
				s.inst(mach.Inst{Op: op, Type: typ, B: r, Mem: mem})
			}
		}
		for i, typ := range wideTypes {
			for _, op := range append(arithmetic, opTest, opImul, opIdiv, opBsr, opXadd, opXchg) {
				s.inst(mach.Inst{Op: op, Type: typ, Dst: r, A: r, Mem: mem})
			}
			s.inst(mach.Inst{Op: opEqualBytes, Type: ir.I32, Dst: r, Mem: mem})
			s.inst(mach.Inst{Op: opCmpxchg, Type: typ, B: r, Mem: mem})
			s.inst(mach.Inst{Op: mach.Store, Type: floatTypes[i], B: float, Mem: mem})
			for _, op := range []mach.Op{mach.Load, opMulFloat, opCompareFloat, opLoadVector, opStoreVector} {
				s.inst(mach.Inst{Op: op, Type: floatTypes[i], Dst: float, A: float, Mem: mem})
			}
		}
	})
}

func TestX87LoadsAndStores(t *testing.T) {
	s := newSweep(t)
	for base := AX; base <= R15; base++ {
		for _, size := range []int64{8, 16} {
			s.check(func() {
				s.x87("fld", 0, 5, memory(base, 16, size))
				s.x87("fstp", 3, 7, memory(base, 0, size))
			})
		}
	}
}

func TestAddressingForms(t *testing.T) {
	s := newSweep(t)
	for base := mach.NoReg; base <= R15; base++ {
		for index := mach.NoReg; index <= R15; index++ {
			for shift := uint8(0); shift < 4 && index != SP; shift++ {
				for _, offset := range boundaries {
					mem := mach.Addr{Base: base, Index: index, Shift: shift, Offset: int32(offset)}
					s.inst(mach.Inst{Op: mach.Load, Type: ir.I64, Dst: CX, Mem: mem})
					mem.Area, mem.ID, mem.Offset = mach.Symbol, int32(s.data), int32(int16(offset))
					s.inst(mach.Inst{Op: mach.Address, Type: ir.I32, Dst: R14, Mem: mem})
				}
			}
		}
	}
}

func TestBranchesAtTheLimitsOfTheShortForm(t *testing.T) {
	s := newSweep(t)
	for _, cond := range []uint8{ccAlways, ccEqual, ccGreater, ccParity} {
		for gap := 110; gap < 140; gap++ {
			s.check(func() {
				start, end := s.code.NewLabels(1), s.code.NewLabels(1)
				s.bind(start)
				s.jump(cond, end)
				for range gap {
					s.ret()
				}
				s.jump(cond, start)
				s.bind(end)
				s.code.Align(16)
				s.trap()
			})
		}
	}
}

// On i386 half of the registers have no lowest byte, and others stand in for them.
func TestBytesOnI386(t *testing.T) {
	s := newSweep(t)
	s.Word, s.Alone = 4, absolute
	for r := AX; r <= DI; r++ {
		for base := AX; base <= DI && r != SP; base++ {
			for _, typ := range integerTypes[:5] {
				s.inst(mach.Inst{Op: mach.Store, Type: typ, B: r, Mem: mach.Addr{Base: base, Index: r, Shift: 1}})
				s.inst(mach.Inst{Op: mach.Load, Type: typ, Dst: r, Mem: mach.Addr{Area: mach.Symbol, ID: int32(s.data)}})
				s.inst(mach.Inst{Op: mach.Extend, Type: typ, Dst: base, B: r})
			}
			s.inst(mach.Inst{Op: opSet, Type: ir.I32, Cond: ccGreater, Dst: r})
		}
	}
}

func TestFixedSequences(t *testing.T) {
	s := newSweep(t)
	for _, op := range []mach.Op{opRepMovs, opRepStos, opFence, opAlloca, mach.SystemCall, mach.Trap} {
		s.inst(mach.Inst{Op: op, Type: ir.I64, Dst: R11, A: R12})
	}
	s.inst(mach.Inst{Op: mach.Call, Mem: mach.Addr{ID: int32(s.data)}})
	for _, name := range []string{"getfpcontrol", "setfpcontrol", "getthread"} {
		s.check(func() {
			if !s.Primitive("pxx."+name, &mach.Frame{}) {
				t.Errorf("there is no primitive %s", name)
			}
		})
	}
}

func TestDecoderNoticesEveryFlippedBit(t *testing.T) {
	s := newSweep(t)
	routine := s.assemble(func() {
		mem := mach.Addr{Base: R9, Index: DX, Shift: 2, Offset: 300}
		s.Encode(&mach.Inst{Op: opAdd, Type: ir.I64, Dst: R10, A: R10, Mem: mem}, nil, 0)
		s.Encode(&mach.Inst{Op: opStoreImm, Type: ir.I32, Imm: 77, Mem: mach.Addr{Area: mach.Symbol, ID: int32(s.data)}}, nil, 0)
	})
	for bit := range 8 * len(routine.Bytes) {
		routine.Bytes[bit/8] ^= 1 << (bit % 8)
		if s.decode(routine) == nil {
			t.Errorf("%x passes for %v", routine.Bytes, routine.Lines)
		}
		routine.Bytes[bit/8] ^= 1 << (bit % 8)
	}
}
