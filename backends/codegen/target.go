// Package codegen takes a function from the IR to machine code. It holds all
// that targets share, and asks a Target for the rest.
package codegen

import (
	"pxx/backends/abi"
	"pxx/backends/legal"
	"pxx/backends/mach"
	"pxx/backends/regalloc"
	"pxx/ir"
)

// Symbols that backends and the libraries agree on; see docs/runtime.md.
const (
	EntryPoint   = "_start"
	StartRoutine = "pxx.start" // called with the initial stack pointer
	UnwindTable  = "pxx.unwind"
	LineTable    = "pxx.lines"
	ImageEnd     = "pxx.end" // after the last variable
	// Without an operating system the entry point takes its stack pointer from a word, and calls this instead.
	BootStack, BootRoutine = "pxx.stack", "pxx.boot"
	// If the module has this word, the entry point stores there the routine that ends the shared libraries.
	Finisher = "pxx.finisher"
	// If an object has these, they run before and after main, and take its parameters.
	ObjectInit = "pxx.init"
	ObjectFini = "pxx.fini"
)

// Target describes a machine and its executables.
type Target struct {
	Name       string
	Layout     ir.Layout
	Registers  mach.Registers
	Convention abi.Convention
	List       *abi.List
	Abilities  legal.Abilities
	Kernel     Kernel
	// Bare says that there is no operating system: the image starts with its entry point, at BareAddress.
	Bare bool
	// CallClobbers are the registers that a call does not preserve.
	CallClobbers mach.RegSet

	NewSelector func(s *Selection) Selector
	NewEncoder  func(code *mach.Code, module *ir.Module) Encoder

	ELFMachine  uint16
	ELFFlags    uint32
	BaseAddress int64
	BareAddress int64 // where its board starts, or 0 if it has none
	// Filler goes between functions.
	Filler      byte
	Interpreter string   // empty if there is no dynamic linker
	LibraryDirs []string // where the system keeps shared libraries
	Relocations Relocations
}

// Kernel is how Linux is called.
type Kernel struct {
	// Operands are the registers of the call's number and of six arguments.
	Operands [7]mach.Reg
	Result   mach.Reg
	Clobbers mach.RegSet
	Finisher mach.Reg // where the dynamic linker hands that routine over
	// The numbers of rt_sigreturn, and of clone on a target that has threads.
	SignalReturn, Clone int64
}

// Relocations describes a target's ELF relocation types.
type Relocations struct {
	Address    uint32 // a whole address
	Distance32 uint32 // from the place, in 32 bits
	Copy       uint32
	Relative   uint32 // for the dynamic linker to add where a library is loaded
	// Routed has the types that an object cannot leave to another linker. It holds the
	// table entry or the stub itself, and refers to that by the type given here.
	Routed map[uint32]uint32
	// Describe says how a type refers to its symbol, and how many bytes it patches.
	Describe func(kind uint32) (reach Reach, size int64)
	// Apply patches the bytes at address place to refer to value. It reports whether the value fits.
	Apply func(kind uint32, bytes []byte, place, value int64) bool
	// Addend is set on targets that keep addends in the bytes, and reads one. SetAddend writes it.
	Addend    func(kind uint32, bytes []byte) int64
	SetAddend func(kind uint32, bytes []byte, addend int64)
	// Stub is code that jumps to the address stored in entry.
	Stub func(entry ir.SymID) *mach.Routine
}

// Reach is how a relocation refers to its symbol.
type Reach uint8

const (
	Unknown Reach = iota
	Direct
	Absolute    // the same, but the code cannot then be loaded elsewhere
	Called      // a stub will do
	ThroughStub // only a stub will do
	Ignored
	ThroughTable // it refers to a word that holds the address
)

// DescribeDirect is for a target that links no code but ours, where every relocation patches a word.
func DescribeDirect(uint32) (reach Reach, size int64) { return Direct, 4 }

// Linkage is the kind of file that code is for.
type Linkage uint8

const (
	Static      Linkage = iota
	Dynamic             // undefined symbols may lie in shared libraries
	Relocatable         // so too, and the code may be loaded anywhere
)

// Options choose how code is generated.
type Options struct {
	Linkage          Linkage
	Optimize, Verify bool
	Listing          bool // each routine comes with the text of its instructions
}

// Selector is a target's instruction selection.
type Selector interface {
	// Select translates v, which is no phi, parameter, call, jump or return.
	Select(v ir.Value)
	// Materialize puts a leaf in a register, leaving the condition flags alone.
	Materialize(dst mach.Reg, leaf ir.Value)
	// Address is the operand for the memory at v+offset. Any offset up to the
	// size of the object there may be added to it.
	Address(v ir.Value, offset int64) mach.Addr
	// StoreValue writes all of v to memory.
	StoreValue(to mach.Addr, v ir.Value)
	CopyMem(to, from mach.Addr, size int64, aligned bool)
	// BeforeVariadicCall may set further registers, and gives them.
	BeforeVariadicCall(plan *abi.Plan) mach.RegSet
}

// Encoder is a target's assembler.
type Encoder interface {
	mach.Stretcher
	// Begin encodes the prologue of f.
	Begin(f *mach.Func)
	// Encode encodes one instruction of a block. The block next follows it.
	Encode(in *mach.Inst, block *mach.Block, next int32)
	// End encodes literals and jump tables.
	End()
	// Primitive encodes a routine of docs/runtime.md that is special to the target, and reports whether it knows the name.
	// If it pushes registers, it adds them to the frame's Used.
	Primitive(name string, frame *mach.Frame) bool
}

// Generator is one worker's state. Its buffers are reused for each function.
type Generator struct {
	target    *Target
	module    *ir.Module
	optimize  bool
	legaliser legal.Legaliser
	layout    layout
	selection Selection
	lives     slotLives
	allocator regalloc.Allocator
	code      mach.Code
	encoder   Encoder
	emitted   []int32
}

// NewGenerator makes a generator for the functions of a module.
func NewGenerator(target *Target, module *ir.Module, options Options) *Generator {
	g := &Generator{target: target, module: module, optimize: options.Optimize}
	g.code.Listing, g.selection.Linkage = options.Listing, options.Linkage
	g.code.Debug = module.Debug != ir.NoDebug
	g.allocator.Verify = options.Verify
	g.legaliser = legal.New(module, target.Abilities, target.List)
	g.encoder = target.NewEncoder(&g.code, module)
	g.selection.optimize = options.Optimize
	g.selection.target, g.selection.module = target, module
	g.selection.selector = target.NewSelector(&g.selection)
	return g
}

// Generate compiles a function, and uses up its IR.
func (g *Generator) Generate(id ir.SymID) *mach.Routine {
	symbol := g.module.Symbols[id]
	return g.generate(id, symbol.Name, symbol.Func)
}

func (g *Generator) generate(id ir.SymID, name string, body *ir.Func) *mach.Routine {
	pass := "lowering switches"
	defer ir.Blame(&pass, name)
	lowerSwitches(body)
	pass = "legalising"
	g.legaliser.Run(body)
	pass = "block layout"
	g.layout.arrange(body, g.module)
	pass = "instruction selection"
	f := g.selection.run(id, body, &g.layout)
	pass = "register allocation"
	firstSpill := len(f.Frame.Slots)
	g.allocator.Allocate(f, &g.target.Registers)
	pass = "sharing slots"
	g.lives.share(body, f, &g.layout, g.module.Symbols[id].Debug)
	if body.Attrs&ir.CallsSetjmp == 0 {
		g.lives.ShareSpills(f, firstSpill)
	}
	pass = "encoding"
	return g.encode(f)
}
