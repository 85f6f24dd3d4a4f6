package target

import (
	"strconv"
	"strings"
)

// Like clang, pxx calls itself gcc 4.2: headers then use the extensions that
// every compiler has, and ask with __has_builtin for the later ones.
const commonMacros = `__PXX__ __STDC__ __STDC_HOSTED__ __STDC_VERSION__=201112L __STDC_UTF_16__ __STDC_UTF_32__
	__STDC_NO_COMPLEX__ __STDC_NO_THREADS__
	__GNUC__=4 __GNUC_MINOR__=2 __GNUC_PATCHLEVEL__=1 __GNUC_STDC_INLINE__ __NO_INLINE__ __VERSION__="pxx"
	__ELF__ __linux__ __linux linux __gnu_linux__ __unix__ __unix unix __USER_LABEL_PREFIX__=
	__ORDER_LITTLE_ENDIAN__=1234 __ORDER_BIG_ENDIAN__=4321 __ORDER_PDP_ENDIAN__=3412
	__BYTE_ORDER__=1234 __FLOAT_WORD_ORDER__=1234
	__ATOMIC_RELAXED=0 __ATOMIC_CONSUME=1 __ATOMIC_ACQUIRE=2 __ATOMIC_RELEASE=3 __ATOMIC_ACQ_REL=4 __ATOMIC_SEQ_CST=5
	__CHAR_BIT__=8 __SCHAR_MAX__=127 __SHRT_MAX__=32767 __INT_MAX__=2147483647
	__LONG_LONG_MAX__=9223372036854775807LL __SIZEOF_SHORT__=2 __SIZEOF_INT__=4 __SIZEOF_LONG_LONG__=8
	__SIZEOF_FLOAT__=4 __SIZEOF_DOUBLE__=8 __SIZEOF_WINT_T__=4 __WINT_TYPE__=unsigned
	__FLT_RADIX__=2 __FLT_EVAL_METHOD__=0 __FINITE_MATH_ONLY__=0 __DECIMAL_DIG__=17
	__FLT_MANT_DIG__=24 __FLT_MIN_EXP__=(-125) __FLT_MAX_EXP__=128 __FLT_DIG__=6 __FLT_DECIMAL_DIG__=9
	__FLT_MIN_10_EXP__=(-37) __FLT_MAX_10_EXP__=38 __FLT_MIN__=0x1p-126F __FLT_MAX__=0x1.fffffep127F
	__FLT_EPSILON__=0x1p-23F __FLT_DENORM_MIN__=0x1p-149F
	__DBL_MANT_DIG__=53 __DBL_MIN_EXP__=(-1021) __DBL_MAX_EXP__=1024 __DBL_DIG__=15 __DBL_DECIMAL_DIG__=17
	__DBL_MIN_10_EXP__=(-307) __DBL_MAX_10_EXP__=308 __DBL_MIN__=0x1p-1022 __DBL_MAX__=0x1.fffffffffffffp1023
	__DBL_EPSILON__=0x1p-52 __DBL_DENORM_MIN__=0x1p-1074
	__LDBL_DIG__=15 __LDBL_DECIMAL_DIG__=17 __LDBL_MIN_10_EXP__=(-307) __LDBL_MAX_10_EXP__=308
	__LDBL_MIN__=0x1p-1022L __LDBL_MAX__=0x1.fffffffffffffp1023L __LDBL_EPSILON__=0x1p-52L
	__LDBL_DENORM_MIN__=0x1p-1074L`

var longDoubleMacros = [...]string{
	Binary64:  "__LDBL_MANT_DIG__=53 __LDBL_MIN_EXP__=(-1021) __LDBL_MAX_EXP__=1024",
	X87:       "__LDBL_MANT_DIG__=64 __LDBL_MIN_EXP__=(-16381) __LDBL_MAX_EXP__=16384",
	Binary128: "__LDBL_MANT_DIG__=113 __LDBL_MIN_EXP__=(-16381) __LDBL_MAX_EXP__=16384",
}

// definitions is a text of #define lines.
type definitions struct {
	text strings.Builder
	word int64
}

// Macros gives the predefined macros as source text.
func (f *Facts) Macros(pointerSize int64) string {
	d := &definitions{word: pointerSize}
	d.list(commonMacros)
	d.list(f.macros)
	d.list(longDoubleMacros[f.LongDouble])
	if !f.CharSigned {
		d.list("__CHAR_UNSIGNED__")
	}
	if pointerSize == 8 {
		d.list("__LP64__ _LP64 __LONG_MAX__=9223372036854775807L __SIZEOF_LONG__=8 __INT64_C(n)=n##L __UINT64_C(n)=n##UL")
	} else {
		d.list("__ILP32__ _ILP32 __LONG_MAX__=2147483647L __SIZEOF_LONG__=4 __INT64_C(n)=n##LL __UINT64_C(n)=n##ULL")
	}
	for size := int64(1); size <= 8; size *= 2 {
		d.pair("INT"+strconv.FormatInt(8*size, 10), size)
	}
	d.atomics(f.LockFreeSize)
	d.pair("INTMAX", 8)
	d.pair("INTPTR", pointerSize)
	d.integer("SIZE", Integer{pointerSize, false})
	d.integer("PTRDIFF", Integer{pointerSize, true})
	d.integer("CHAR16", Integer{2, false})
	d.integer("CHAR32", Integer{4, false})
	d.integer("WCHAR", f.WChar)
	if f.WChar.Signed {
		d.define("__WCHAR_MIN__", "(-__WCHAR_MAX__ - 1)")
	} else {
		d.define("__WCHAR_MIN__", "0U")
	}
	d.number("__SIZEOF_POINTER__", pointerSize)
	d.number("__SIZEOF_SIZE_T__", pointerSize)
	d.number("__SIZEOF_PTRDIFF_T__", pointerSize)
	d.number("__SIZEOF_WCHAR_T__", f.WChar.Size)
	d.number("__SIZEOF_LONG_DOUBLE__", f.LongDoubleSize)
	d.number("__BIGGEST_ALIGNMENT__", f.MaxAlign)
	return d.text.String()
}

func (d *definitions) define(name, value string) {
	d.text.WriteString("#define " + name + " " + value + "\n")
}

func (d *definitions) number(name string, n int64) { d.define(name, strconv.FormatInt(n, 10)) }

func (d *definitions) list(macros string) {
	for _, macro := range strings.Fields(macros) {
		name, value, hasValue := strings.Cut(macro, "=")
		if !hasValue {
			value = "1"
		}
		d.define(name, value)
	}
}

// atomics says which sizes are always lock-free. Of the others it says, as gcc does, that they sometimes are.
func (d *definitions) atomics(lockFreeSize int64) {
	for _, name := range strings.Fields("BOOL CHAR CHAR16_T CHAR32_T WCHAR_T SHORT INT LONG POINTER") {
		d.number("__GCC_ATOMIC_"+name+"_LOCK_FREE", 2)
	}
	d.number("__GCC_ATOMIC_LLONG_LOCK_FREE", lockFreeSize/4)
	d.number("__GCC_ATOMIC_TEST_AND_SET_TRUEVAL", 1)
	for size := int64(1); size <= lockFreeSize; size *= 2 {
		d.number("__GCC_HAVE_SYNC_COMPARE_AND_SWAP_"+strconv.FormatInt(size, 10), 1)
	}
}

func (d *definitions) pair(name string, size int64) {
	d.integer(name, Integer{size, true})
	d.integer("U"+name, Integer{size, false})
}

// integer defines the type and the greatest value of an integer.
func (d *definitions) integer(name string, t Integer) {
	spelling, suffix := "long long int", "LL"
	switch t.Size {
	case 1:
		spelling, suffix = "char", ""
	case 2:
		spelling, suffix = "short int", ""
	case 4:
		spelling, suffix = "int", ""
	case d.word:
		spelling, suffix = "long int", "L"
	}
	greatest := ^uint64(0) >> (64 - 8*t.Size)
	if t.Signed {
		spelling, greatest = "signed "+spelling, greatest>>1
	} else {
		spelling = "unsigned " + spelling
	}
	if !t.Signed && t.Size >= 4 {
		suffix = "U" + suffix
	}
	d.define("__"+name+"_TYPE__", spelling)
	d.define("__"+name+"_MAX__", strconv.FormatUint(greatest, 10)+suffix)
}
