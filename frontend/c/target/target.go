// Package target holds what C must know about each target beyond ir.Layout.
package target

// Integer describes an integer type.
type Integer struct {
	Size   int64
	Signed bool
}

// FloatFormat is how a long double is stored.
type FloatFormat uint8

const (
	Binary64 FloatFormat = iota
	X87
	Binary128
)

// Facts are the choices that a platform's C ABI makes. All targets are
// little-endian, and a long is as wide as a pointer.
type Facts struct {
	Name       string
	Triple     string // names the system's folders of headers; empty if it has none
	CharSigned bool
	WChar      Integer

	LongDouble                      FloatFormat
	LongDoubleSize, LongDoubleAlign int64
	MaxAlign                        int64 // of the stack, and what the attribute aligned means alone
	LockFreeSize                    int64 // of the widest atomic object that the processor changes at once
	MaxVectorAlign                  int64
	ArrayAlign                      int64 // of a global array of 16 bytes or more, if other compilers rely on one

	// UnnamedBitFieldsAlign is set where the type of an unnamed bit-field counts towards its struct's alignment.
	UnnamedBitFieldsAlign bool
	// StrictVolatileBitFields has one accessed at the width of its type.
	StrictVolatileBitFields bool
	HasMicrosoftLayout      bool
	// Conventions lists the attributes that call or enter a function in another way here. Elsewhere gcc ignores them.
	Conventions string

	macros string // each NAME or NAME=VALUE
}

var all = [...]Facts{
	{
		Name: "x86_64", MaxVectorAlign: 1 << 16, Triple: "x86_64-linux-gnu", CharSigned: true, WChar: Integer{4, true},
		LongDouble: X87, LongDoubleSize: 16, LongDoubleAlign: 16, MaxAlign: 16, ArrayAlign: 16,
		HasMicrosoftLayout: true, Conventions: "ms_abi no_caller_saved_registers no_callee_saved_registers preserve_none",
		LockFreeSize: 8,
		macros:       "__x86_64__ __x86_64 __amd64__ __amd64",
	},
	{
		Name: "i386", MaxVectorAlign: 1 << 16, Triple: "i686-linux-gnu", CharSigned: true, WChar: Integer{4, true},
		LongDouble: X87, LongDoubleSize: 12, LongDoubleAlign: 4, MaxAlign: 16,
		HasMicrosoftLayout: true,
		Conventions: `ms_abi regparm sseregparm stdcall fastcall thiscall callee_pop_aggregate_return
			no_caller_saved_registers no_callee_saved_registers preserve_none`,
		LockFreeSize: 8,
		macros:       "__i386__ __i386 __i686__",
	},
	{
		Name: "aarch64", MaxVectorAlign: 16, Triple: "aarch64-linux-gnu", WChar: Integer{4, false}, UnnamedBitFieldsAlign: true,
		StrictVolatileBitFields: true, Conventions: "aarch64_vector_pcs preserve_none",
		LongDouble: Binary128, LongDoubleSize: 16, LongDoubleAlign: 16, MaxAlign: 16,
		LockFreeSize: 8,
		macros:       "__aarch64__ __AARCH64EL__ __ARM_64BIT_STATE __ARM_ARCH=8",
	},
	{
		Name: "arm32", MaxVectorAlign: 8, Triple: "arm-linux-gnueabihf", WChar: Integer{4, false}, UnnamedBitFieldsAlign: true,
		StrictVolatileBitFields: true, Conventions: "pcs cmse_nonsecure_call cmse_nonsecure_entry",
		LongDoubleSize: 8, LongDoubleAlign: 8, MaxAlign: 8,
		LockFreeSize: 8,
		macros:       "__arm__ __ARMEL__ __ARM_EABI__ __ARM_PCS_VFP __VFP_FP__ __ARM_ARCH_7A__ __ARM_ARCH=7",
	},
	{
		Name: "riscv32", MaxVectorAlign: 1 << 16, WChar: Integer{4, true},
		Conventions: "riscv_vector_cc",
		LongDouble:  Binary128, LongDoubleSize: 16, LongDoubleAlign: 16, MaxAlign: 16,
		LockFreeSize: 4,
		macros:       "__riscv __riscv_xlen=32 __riscv_float_abi_soft __riscv_mul __riscv_div",
	},
	{
		Name: "xtensa", MaxVectorAlign: 1 << 16, WChar: Integer{2, false},
		LongDoubleSize: 8, LongDoubleAlign: 8, MaxAlign: 16,
		LockFreeSize: 4,
		macros:       "__xtensa__ __XTENSA__ __XTENSA_EL__ __XTENSA_SOFT_FLOAT__",
	},
}

// Find gives the facts of the target with this name.
func Find(name string) (facts Facts, found bool) {
	for _, f := range all {
		if f.Name == name {
			return f, true
		}
	}
	return Facts{}, false
}

// SystemDirs lists the folders of the system's headers.
func (f *Facts) SystemDirs() []string {
	if f.Triple == "" {
		return nil
	}
	return []string{"/usr/" + f.Triple + "/include", "/usr/local/include", "/usr/include/" + f.Triple, "/usr/include"}
}
