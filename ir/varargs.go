package ir

// VaList is a target's va_list. Its functions emit plain IR, and place each
// argument where the target's walk over a call's classes would.
type VaList struct {
	Size, Align int64
	// IsArray says that C declares it as an array, so that a parameter is the address of the original.
	IsArray bool
	// RegisterBytes is the size of the area that holds the argument registers.
	RegisterBytes int64

	// Arg steps over the next argument and gives its address.
	Arg func(b *Builder, list Value, class Class) Value
	// Put steps over the next argument, and copies it there from the address source.
	Put func(b *Builder, list Value, class Class, source Value)
	// Build sets up a list whose first argument is that of a call, over two areas of memory.
	Build func(b *Builder, list, registers, stack Value)
	// ResultInMemory reports whether a result's address travels as the first argument.
	ResultInMemory func(class Class) bool
}

// VaStart points the va_list at an address to the current function's tail.
func (b *Builder) VaStart(list Value) {
	b.Attrs |= NoInline
	b.Emit(Inst{Op: VaStart, Args: [3]Value{list}})
}

// Size is the number of bytes that an argument of this class has.
func (c Class) Size() int64 {
	if c.Aggregate != nil {
		return c.Aggregate.Size
	}
	return c.Type.Size()
}
