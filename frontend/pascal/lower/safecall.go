package lower

import (
	"pxx/frontend/pascal/sem"
	"pxx/ir"
)

// A safecall routine gives an HResult, which its caller turns into an error. A function's own result goes through memory.

// deliverSafely stores a scalar result, if there is one, for the caller, and gives the HResult.
func (f *function) deliverSafely(result ir.Value) ir.Value {
	switch t := f.routine.Sig.Result; {
	case result == ir.None:
	case t.IsCounted():
		f.replace(t, f.safeResult, result)
	default:
		f.Store(f.scalarType(t), f.safeResult, 0, result)
	}
	return f.Load(ir.I32, f.variable(f.routine.Status), 0)
}

// receiveSafely checks an HResult, and gives the result of type t from its place as any call would.
func (f *function) receiveSafely(t *sem.Type, place, status ir.Value) ir.Value {
	f.runtime("rtCheckSafeCall", status)
	if t == nil || !f.isScalar(t) {
		return place
	}
	result := f.Load(f.scalarType(t), place, 0)
	if t.IsCounted() {
		f.initialize(t, place)
	}
	return result
}
