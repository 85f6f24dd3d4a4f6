package lower

import (
	"pxx/frontend/pascal/sem"
	"pxx/ir"
)

// regionOf tells the optimiser what kind of memory a scalar place is. It goes by how
// the place is reached rather than by its type, so casts and variant records stay safe.
func (f *function) regionOf(e sem.Expr) ir.Region {
	for cast, isCast := e.(*sem.Cast); isCast; cast, isCast = e.(*sem.Cast) {
		e = cast.X
	}
	t, region := e.Type(), containerRegion(e)
	switch {
	case t.IsCounted():
		return ir.References
	case region == 0:
		return 0
	case !f.isScalar(t) || t.Kind == sem.Pointer || t.IsOrdinal() && t.Size == f.word && region != ir.Items:
		// Programs keep strings and interfaces in these, and pass them on through a cast.
		return region | ir.References
	}
	return region
}

func containerRegion(e sem.Expr) ir.Region {
	switch e := e.(type) {
	case *sem.FieldRef:
		if e.X.Type().Kind == sem.Class {
			return ir.FieldRegion(e.Offset)
		}
		return containerRegion(e.X)
	case *sem.Index:
		if t := e.X.Type(); t.IsCounted() {
			return ir.Items
		} else if !t.IsAddress() {
			return containerRegion(e.X)
		}
	}
	return 0
}
