package sem

// Dialect is what gcc's options change about the language. Its zero value is GNU C11.
type Dialect struct {
	Version         string // of the standard, as __STDC_VERSION__ gives it; C90 for that one, which does not
	IsStrict        bool   // as -std=c99 is, and -std=gnu99 is not
	OldInline       bool   // inline means what the attribute gnu_inline makes it
	NoBuiltins      bool   // a call of the library's function is never taken for an operation
	MicrosoftLayout bool
	Hidden          bool // a shared library offers only what asks for it
}

// C90 is the first Version.
const C90 = "C90"
