package lower

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
	"pxx/ir"
)

// A routine's operands are: the address of a result that lives in memory;
// Self; the parameters, each open one followed by its upper bound; the address
// of a safecall function's result; and last the frame of the enclosing routine,
// so that a global routine can ignore it.

// scalarType is how a value of type t is loaded and stored, or Void if it lives in memory.
func (l *lowerer) scalarType(t *sem.Type) ir.Type {
	switch {
	case t.IsOrdinal():
		return ir.IntType(t.Size, !t.Unsigned)
	case t.Kind == sem.Real && t.Size == 4:
		return ir.F32
	case t.Kind == sem.Real:
		return ir.F64
	case t.Kind == sem.Fixed:
		return ir.I64
	case t.Kind == sem.Set && t.Size <= 4:
		return ir.IntType(t.Size, false)
	case t.IsAddress():
		return l.ptr
	}
	return ir.Void
}

func (l *lowerer) isScalar(t *sem.Type) bool { return l.scalarType(t) != ir.Void }

// byAddress reports whether the caller passes the address of an argument.
func (l *lowerer) byAddress(p *sem.Param, sig *sem.Signature) bool {
	switch t := p.Type; {
	case p.Writes() || p.Mode == ast.ByConstRef || t.Is(sem.Decays):
		return true
	case l.isScalar(t) || t.Kind == sem.Proc:
		return false
	case t.Kind == sem.Record:
		return p.Mode == ast.ByConst && !sig.CDecl && (t.Size > 2*l.word || t.Contains(isVariant) || hasOperators(t))
	}
	return true
}

func isVariant(t *sem.Type) bool { return t.Kind == sem.Variant }

// returnsInPlace reports whether the caller passes an initialized variable for the result.
func returnsInPlace(t *sem.Type) bool { return t != nil && t.IsManaged() && !t.IsCounted() }

func (l *lowerer) class(t *sem.Type) ir.Class {
	if scalar := l.scalarType(t); scalar != ir.Void {
		return ir.Class{Type: scalar}
	}
	a := &ir.Aggregate{Size: t.Size, Align: t.Align}
	if t.Size <= ir.MaxRegisterAggregate {
		a.Fields = l.appendFields(nil, t, 0)
	}
	return ir.Class{Aggregate: a}
}

// appendFields lists the scalars inside a t that lies at an offset.
func (l *lowerer) appendFields(fields []ir.Field, t *sem.Type, offset int64) []ir.Field {
	switch {
	case l.isScalar(t):
		return append(fields, ir.Field{Offset: offset, Type: l.scalarType(t)})
	case t.Kind == sem.Record:
		for _, f := range t.Fields {
			if f.Width != 0 {
				fields = appendBytes(fields, offset+f.Offset, (f.Bit+f.Width+7)/8)
			} else {
				fields = l.appendFields(fields, f.Type, offset+f.Offset)
			}
		}
	case t.Kind == sem.Array && t.ElemWidth == 0:
		for at := int64(0); at < t.Size; at += t.Elem.Size {
			fields = l.appendFields(fields, t.Elem, offset+at)
		}
	default:
		return appendBytes(fields, offset, t.Size)
	}
	return fields
}

func appendBytes(fields []ir.Field, offset, count int64) []ir.Field {
	for at := range count {
		fields = append(fields, ir.Field{Offset: offset + at, Type: ir.U8})
	}
	return fields
}

type signatureKey struct {
	sig              *sem.Signature
	hasSelf, hasLink bool
}

func (l *lowerer) routineSignature(r *sem.Routine) *ir.Signature {
	return l.signature(signatureKey{r.Sig, r.Receiver != nil || r.IsAnonymous, r.Outer != nil && !r.IsAnonymous})
}

func (l *lowerer) signature(key signatureKey) *ir.Signature {
	if known := l.signatures[key]; known != nil {
		return known
	}
	s, address := &ir.Signature{}, ir.Class{Type: l.ptr}
	if result := key.sig.Result; key.sig.SafeCall {
		s.Result = ir.Class{Type: ir.I32}
	} else if returnsInPlace(result) {
		s.Params = append(s.Params, address)
	} else if result != nil {
		s.Result = l.class(result)
	}
	if key.hasSelf {
		s.Params = append(s.Params, address)
	}
	for _, p := range key.sig.Params {
		switch {
		case key.sig.PassesBound(p):
			s.Params = append(s.Params, address, address)
		case l.byAddress(p, key.sig):
			s.Params = append(s.Params, address)
		default:
			s.Params = append(s.Params, l.class(p.Type))
		}
	}
	if key.sig.SafeCall && key.sig.Result != nil {
		s.Params = append(s.Params, address)
	}
	if key.hasLink {
		s.Params = append(s.Params, address)
	}
	s.StdCall, s.Variadic, s.Fixed = key.sig.StdCall, key.sig.VarArgs, len(s.Params)
	l.signatures[key] = s
	return s
}

// selfIndex is the place of Self among a method's operands.
func (l *lowerer) selfIndex(sig *sem.Signature) int {
	if sig.Result != nil && !l.isScalar(sig.Result) && !sig.SafeCall {
		return 1
	}
	return 0
}
