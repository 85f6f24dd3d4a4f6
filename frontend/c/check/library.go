package check

import (
	"slices"
	"strings"

	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
	"pxx/ir"
)

// library has the prototypes of the functions that may be called without a
// declaration, or with the prefix __builtin_. The first letter is the result.
var library = [...]struct{ prototype, names string }{
	{"pprz", "memcpy memmove mempcpy"}, {"ppiz", "memset"}, {"irrz", "memcmp bcmp"}, {"priz", "memchr"},
	{"vpz", "bzero"}, {"zc", "strlen"}, {"zcz", "strnlen"}, {"icc", "strcmp strcasecmp"},
	{"iccz", "strncmp strncasecmp"}, {"ssc", "strcpy stpcpy strcat"}, {"sscz", "strncpy strncat"},
	{"sci", "strchr strrchr"}, {"scc", "strstr strpbrk"}, {"zcc", "strspn strcspn"}, {"sc", "strdup"},
	{"pz", "malloc alloca"}, {"pzz", "calloc"}, {"ppz", "realloc"}, {"vp", "free"},
	{"v", "abort"}, {"vi", "exit _exit _Exit"}, {"ii", "abs putchar tolower toupper"}, {"ll", "labs"}, {"qq", "llabs"},
	{"ic", "puts"}, {"ic.", "printf scanf"}, {"isc.", "sprintf"}, {"iszc.", "snprintf"}, {"ipc.", "fprintf fscanf"},
	{"icc.", "sscanf"}, {"ica", "vprintf"}, {"isca", "vsprintf"}, {"iszca", "vsnprintf"},
}

// mathLibrary is the same for those that also have forms with the suffixes f and l.
var mathLibrary = [...]struct{ prototype, names string }{
	{"dd", "fabs sqrt cbrt floor ceil trunc round rint nearbyint exp exp2 expm1 log log2 log10 log1p"},
	{"dd", "sin cos tan asin acos atan sinh cosh tanh"},
	{"ddd", "pow fmod atan2 hypot fmin fmax copysign nextafter remainder"},
	{"dddd", "fma"}, {"ddi", "ldexp scalbn"}, {"ld", "lround lrint"}, {"qd", "llround llrint"},
}

func hasWord(words, word string) bool {
	return strings.Contains(words, word) && slices.Contains(strings.Fields(words), word)
}

func prototypeOf(name string) string {
	for _, group := range library {
		if hasWord(group.names, name) {
			return group.prototype
		}
	}
	for _, group := range mathLibrary {
		switch {
		case hasWord(group.names, name):
			return group.prototype
		case hasWord(group.names, strings.TrimSuffix(name, "f")):
			return strings.ReplaceAll(group.prototype, "d", "f")
		case hasWord(group.names, strings.TrimSuffix(name, "l")):
			return strings.ReplaceAll(group.prototype, "d", "e")
		}
	}
	return ""
}

// libraryType is the type of a library function, or nil.
func (c *Checker) libraryType(name string) *sem.Type {
	prototype, variadic := strings.CutSuffix(prototypeOf(name), ".")
	if prototype == "" {
		return nil
	}
	pointerToConst := func(kind sem.Kind) *sem.Type { return c.PointerTo(c.Basic[kind].Qualified(sem.ConstQualified)) }
	const letters = "vilqzfdeprsca"
	types := [len(letters)]*sem.Type{
		c.Basic[sem.Void], c.Int, c.Basic[sem.Long], c.Basic[sem.LongLong], c.SizeT,
		c.Basic[sem.Float], c.Basic[sem.Double], c.Basic[sem.LongDouble],
		c.VoidPointer, pointerToConst(sem.Void), c.PointerTo(c.Basic[sem.Char]), pointerToConst(sem.Char),
		c.adjusted(c.VaList),
	}
	t := sem.NewFunction(types[strings.IndexByte(letters, prototype[0])])
	t.Prototyped, t.Variadic = true, variadic
	for i := 1; i < len(prototype); i++ {
		t.Params = append(t.Params, &sem.Object{Type: types[strings.IndexByte(letters, prototype[i])]})
	}
	return t
}

// implicitFunction gives a meaning to an undeclared name that is called.
func (c *Checker) implicitFunction(name *token.Name, pos source.Pos) *sem.Expr {
	if strings.HasPrefix(name.Text, "__builtin_") || isAtomicBuiltin(name.Text) {
		return c.Unsupported(pos, name.Text)
	}
	if o := c.linked[name]; o == nil || !o.Implicit {
		c.log.Warnf(pos, "the function '%s' is called without a declaration", name.Text)
	}
	return c.linkedFunction(name, pos)
}

func (c *Checker) linkedFunction(name *token.Name, pos source.Pos) *sem.Expr {
	o := c.linked[name]
	if o == nil {
		o = c.link(name, sem.External, pos)
		o.Type, o.Implicit = c.libraryType(name.Text), true
		if o.Type == nil {
			o.Type = sem.NewFunction(c.Int)
		}
	}
	return c.variable(o, pos)
}

// libraryBuiltin checks a call of a library function by its name with __builtin_.
// That is expanded even inside the function itself, which the library relies on.
func (c *Checker) libraryBuiltin(name string, args []*sem.Expr, pos source.Pos) *sem.Expr {
	callee := c.linkedFunction(c.names.Intern(name), pos)
	call := c.plainCall(callee, args, pos)
	if strings.HasPrefix(name, "sqrt") && call.Type.IsFloat() && len(args) == 1 && args[0].Type.Kind == call.Type.Kind {
		return c.intrinsic(ir.FSqrt, call.Type, pos, args[0])
	}
	return c.expandLibraryCall(callee.Object, call)
}

// maxExpandedCopy is the longest memcpy or memset that becomes an instruction of the IR.
const maxExpandedCopy = 256

// expandLibraryCall replaces a call of the library by what it does, where that is cheaper.
func (c *Checker) expandLibraryCall(callee *sem.Object, call *sem.Expr) *sem.Expr {
	args := call.Args
	switch name := callee.Name; name {
	case "alloca", "strlen", "fabs", "fabsf", "fabsl", "abs", "labs", "llabs", "memcpy", "memset":
		isStandard := callee.Type.Prototyped && sem.Similar(callee.Type, c.libraryType(name))
		if !isStandard || isBad(call) || slices.ContainsFunc(args, isBad) {
			return call
		}
	default:
		return call
	}
	switch x := args[0]; callee.Name {
	case "alloca":
		return c.intrinsic(ir.Alloca, call.Type, call.Pos, x)
	case "strlen":
		if text, ok := c.literalText(x); ok {
			return c.integer(call.Type, int64(len(text)), call.Pos)
		}
	case "fabs", "fabsf", "fabsl":
		return c.operate(ir.FAbs, call.Type, call.Pos, x, nil)
	case "abs", "labs", "llabs":
		x = c.once(x)
		return c.Conditional(c.with(token.Less, x, 0), c.Unary(token.Minus, x, call.Pos), x, call.Pos)
	default:
		if size := args[2]; size.Op != sem.Const || uint64(size.Int) > maxExpandedCopy {
			return call
		} else if callee.Name == "memcpy" {
			return c.block(sem.Copy, x, args[1], size.Int)
		} else if isNull(args[1]) {
			return c.block(sem.Clear, x, nil, size.Int)
		}
	}
	return call
}

func (c *Checker) block(op sem.Op, to, from *sem.Expr, size int64) *sem.Expr {
	e := c.node(op, c.VoidPointer, to.Pos, to, from)
	e.Int = size
	return e
}
