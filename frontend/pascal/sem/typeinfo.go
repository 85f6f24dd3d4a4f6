package sem

// The codes by which running programs know kinds of type.

// InfoKind is a value of System's TTypeKind.
type InfoKind uint8

const (
	TkUnknown InfoKind = iota
	TkInteger
	TkChar
	TkEnumeration
	TkFloat
	TkSet
	TkMethod
	TkSString
	TkLString
	TkAString
	TkWString
	TkVariant
	TkArray
	TkRecord
	TkInterface
	TkClass
	TkObject
	TkWChar
	TkBool
	TkInt64
	TkQWord
	TkDynArray
	TkInterfaceRaw
	TkProcVar
	TkUString
	TkUChar
	TkHelper
	TkFile
	TkClassRef
	TkPointer
)

var infoKinds = [...]InfoKind{
	Integer: TkInteger, Boolean: TkBool, Char: TkChar, Enum: TkEnumeration, Real: TkFloat, Fixed: TkFloat,
	Pointer: TkPointer, ShortString: TkSString, LongString: TkAString, Array: TkArray, DynArray: TkDynArray, Set: TkSet,
	Proc: TkProcVar, File: TkFile, Variant: TkVariant, ClassRef: TkClassRef, Record: TkRecord, Object: TkObject,
	Class: TkClass, Interface: TkInterface, Helper: TkHelper,
}

// InfoKind is how run-time type information classes t.
func (t *Type) InfoKind() InfoKind {
	switch {
	case t.Kind == Integer && t.Size == 8 && t.Unsigned:
		return TkQWord
	case t.Kind == Integer && t.Size == 8:
		return TkInt64
	case t.Kind == Char && t.IsWide():
		return TkWChar
	case t.Kind == LongString && t.IsWide():
		return TkUString
	case t.Kind == Proc && t.Is(OfObject):
		return TkMethod
	case t.Kind == Interface && t.Corba:
		return TkInterfaceRaw
	}
	return infoKinds[t.Kind]
}

// VariantCode is the varXxx code of the Variant that holds a t, or 0 if there is none.
func (t *Type) VariantCode() int64 {
	switch t.Kind {
	case Integer:
		codes := [...][2]int64{1: {16, 17}, 2: {2, 18}, 4: {3, 19}, 8: {20, 21}}[t.Size]
		if t.Unsigned {
			return codes[1]
		}
		return codes[0]
	case Enum:
		return 3
	case Real:
		return 4 + t.Size/8
	case Fixed:
		return 6
	case Boolean:
		return 11
	case Variant:
		return 12
	case Interface:
		return 13
	case LongString:
		if t.IsWide() {
			return 8
		}
		return 0x100
	case DynArray:
		if elem := t.Innermost(); elem.Kind != DynArray {
			return elem.VariantCode()
		}
	}
	return 0
}
