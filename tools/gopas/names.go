package gopas

import (
	"fmt"
	"go/types"
	"strconv"
	"strings"
	"unicode"
)

// Pascal ignores case and has no block scopes, so names are made distinct. A local cannot hide anything: generated
// global names have an underscore inside and none in front, and those of the runtime start with "Go".

// reserved are Pascal's keywords and directives, and the standard names that generated code uses.
var reserved = func() map[string]bool {
	words := map[string]bool{}
	for _, word := range strings.Fields(`absolute abstract alias and array as asm assembler begin bitpacked boolean break
		byte case cdecl class const constref constructor continue cppclass cvar dec default deprecated destructor
		dispinterface div do double downto else end enumerator except exit experimental export exports external false far
		file final finalization finally for forward function generic goto helper if implementation in inc inherited
		initialization inline int16 int32 int64 interface is label library longword low mod near nil not object of on
		operator or ord otherwise out overload packed pascal pbyte pchar platform pointer private procedure program
		property protected public published qword raise record register repeat resourcestring result sarint64 sealed
		section self set shl shortint shr single sizeof specialize static strict string then threadvar to true trunc try
		type unimplemented unit until uses var weakexternal while with word xor`) {
		words[word] = true
	}
	return words
}()

// namer holds the names of one scope, in lower case, each with the last number that was appended to it.
type namer map[string]int

func (n namer) fresh(base string) string {
	const longest = 100 // fpc allows 127
	var spelled strings.Builder
	for _, r := range base {
		if r <= unicode.MaxASCII {
			spelled.WriteRune(r)
		} else {
			fmt.Fprintf(&spelled, "u%x", r)
		}
	}
	base = spelled.String()[:min(spelled.Len(), longest)]
	key, name := strings.ToLower(base), base
	if reserved[key] {
		name += "_"
	}
	for n[strings.ToLower(name)] > 0 || reserved[strings.ToLower(name)] {
		n[key] = max(n[key], 1) + 1
		name = base + strconv.Itoa(n[key])
	}
	n[strings.ToLower(name)] = 1
	return name
}

func (n namer) local(base string) string {
	if base == "" || base == "_" {
		base = "unused"
	} else if strings.Contains(base, "_") || strings.HasPrefix(strings.ToLower(base), "go") {
		base = "_" + base
	}
	return n.fresh(base)
}

func qualified(object types.Object) string {
	if object.Pkg() == nil {
		return object.Name()
	}
	return object.Pkg().Name() + "_" + object.Name()
}

// describe spells a type for use in a name. Different types may be spelled alike.
func describe(typ types.Type) string {
	switch typ := types.Unalias(typ).(type) {
	case *types.Basic:
		return types.Default(typ).(*types.Basic).Name()
	case *types.Named:
		name := qualified(typ.Obj())
		for arg := range typ.TypeArgs().Types() {
			name += "_" + describe(arg)
		}
		return name
	case *types.Pointer:
		return "ptr_" + describe(typ.Elem())
	case *types.Slice:
		return "slice_" + describe(typ.Elem())
	case *types.Array:
		return fmt.Sprintf("array%d_%s", typ.Len(), describe(typ.Elem()))
	case *types.Map:
		return "map_" + describe(typ.Key()) + "_" + describe(typ.Elem())
	case *types.Signature:
		return "func"
	case *types.Interface:
		return "any"
	}
	return "struct"
}
