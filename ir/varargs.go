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
	// Put steps over the next argument, and copies it there from the address source, which must outlast the list.
	Put func(b *Builder, list Value, class Class, source Value)
	// Build lays out the operands of a call, and points a list to what would follow them.
	// The area for the registers lies directly below the address stack.
	Build func(b *Builder, list, stack Value, sig *Signature, operands []Value)
	// ResultIsArgument reports whether a result's address travels as the first argument.
	ResultIsArgument func(class Class) bool
	// Spread is the whole body of a function that calls callee with the arguments that Build and Put have laid
	// out at stack, at most size bytes of them above it. The function and its callee have the same result.
	Spread func(b *Builder, hidden []Value, callee, stack, size Value)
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
