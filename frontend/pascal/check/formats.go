package check

import (
	"pxx/frontend/format"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
)

// A literal printf format, held against the arguments that follow it.

// refuseCharsAsStrings reports whether the tail is free of a Char where a literal format wants a string.
// In Pascal 'c' is a Char and 'cd' is a string, and the callee would take the first for an address.
func (c *checker) refuseCharsAsStrings(call *sem.Call, sig *sem.Signature, tail []argument) (isFree bool) {
	isFree = true
	for _, declared := range call.Args[:len(sig.Params)] {
		text, isLiteral := declared.(*sem.Const)
		if !isLiteral || !text.T.HoldsChars(sem.Pointer) {
			continue
		}
		for _, i := range format.Strings(text.Text, len(tail)) {
			if tail[i].e.Type().Kind == sem.Char {
				c.errorf(tail[i].pos, "the format wants a string here, but this is a Char")
				c.log.Curef("write PChar('c') for a literal or AnsiString(C) for a variable, or %%c in the format")
				isFree = false
			}
		}
	}
	return isFree
}

// checkFormat warns where a literal format of the printf or scanf family does not suit the tail of a call.
func (c *checker) checkFormat(call *sem.Call, args, tail []argument) {
	if call.Routine == nil {
		return
	}
	function, declared := format.Library(call.Routine.External), len(call.Routine.Sig.Params)
	if function.Kind == format.None || function.Format != declared-1 {
		return
	}
	text, isLiteral := call.Args[function.Format].(*sem.Const)
	if !isLiteral || text.Text == "" {
		return
	}
	described := make([]format.Arg, len(tail))
	for i, e := range call.Args[declared:] {
		t := e.Type()
		described[i] = format.Arg{Type: formatType(t), Target: format.Type{Class: format.Unknown}, Name: t.String()}
		if address, isAddress := e.(*sem.AddrOf); isAddress {
			described[i].Target, described[i].Name = formatTarget(address.X.Type()), "^"+address.X.Type().String()
		} else if t.Kind == sem.Pointer {
			described[i].Target = formatTarget(t.Elem)
		}
	}
	const wideCharSize = 4
	for _, problem := range format.Check(function.Kind, text.Text, described, format.Sizes{Long: c.Pointer.Size, WChar: wideCharSize}) {
		pos := args[function.Format].pos
		if problem.Arg >= 0 {
			pos = tail[problem.Arg].pos
		}
		c.warn(dialect.OtherWarnings, pos, "%s", problem.Message)
	}
}

func formatType(t *sem.Type) format.Type {
	switch {
	case t.IsOrdinal():
		return format.Type{Class: format.Integer, Size: t.Size}
	case t.Kind == sem.Real:
		return format.Type{Class: format.Float, Size: t.Size}
	case t.IsAddress():
		return format.Type{Class: format.Pointer}
	case t.Kind == sem.Untyped:
		return format.Type{Class: format.Unknown}
	}
	return format.Type{}
}

// formatTarget describes what a pointer points to. As in C, an array stands for its first element.
func formatTarget(t *sem.Type) format.Type {
	for t.Kind == sem.Array {
		t = t.Elem
	}
	return formatType(t)
}
