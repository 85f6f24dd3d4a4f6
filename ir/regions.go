package ir

// Region is a frontend's promise about a Load or a Store: it does not overlap
// one whose region shares no bit with its own. Zero promises nothing.
type Region uint8

const (
	// References are counted references and the lengths behind them. They may lie anywhere.
	References Region = 1 << iota
	// Items and the regions after it lie on the heap, unless the address leads to a symbol or a slot.
	Items
	firstField
	fieldRegions = 6
)

// FieldRegion is that of the field at an offset in a class instance. Instances do not overlap.
func FieldRegion(offset int64) Region { return firstField << (offset / 4 % fieldRegions) }

// Meets reports whether accesses to two regions may overlap.
func (a Region) Meets(b Region) bool { return a == 0 || b == 0 || a&b != 0 }

// IsHeap reports whether a region lies apart from variables.
func (a Region) IsHeap() bool { return a != 0 && a&References == 0 }

// LoadIn is Load with a promise.
func (b *Builder) LoadIn(region Region, mem Type, address Value, offset int64) Value {
	v := b.Load(mem, address, offset)
	b.At(v).Region = region
	return v
}

// StoreIn is Store with a promise.
func (b *Builder) StoreIn(region Region, mem Type, address, x Value) {
	b.Store(mem, address, 0, x)
	if last := &b.Insts[len(b.Insts)-1]; last.Op == Store {
		last.Region = region
	}
}
