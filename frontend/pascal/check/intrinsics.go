package check

import (
	"math"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// The table of intrinsics, and those that ask about a type or leave a statement.

// intrinsic is a routine of System that no Pascal heading could declare.
type intrinsic struct {
	sem.Declared
	intrinsicEntry
}

type intrinsicEntry struct {
	name        string
	least, most int // arguments
	check       func(*intrinsicCall) sem.Expr
}

// intrinsicCall is one use of an intrinsic. Its arguments are still syntax.
type intrinsicCall struct {
	*checker
	name     string
	receiver sem.Expr
	args     []ast.Expr
	pos      source.Pos
}

func intrinsics() []intrinsicEntry {
	type call = intrinsicCall
	const many = math.MaxInt32
	return []intrinsicEntry{
		{"SizeOf", 1, 1, (*call).sizeOf}, {"BitSizeOf", 1, 1, (*call).sizeOf},
		{"Low", 1, 1, (*call).bound}, {"High", 1, 1, (*call).bound}, {"Length", 1, 1, (*call).length},
		{"Default", 1, 1, (*call).defaultValue}, {"TypeInfo", 1, 1, (*call).typeInfo}, {"TypeOf", 1, 1, (*call).objectType},
		{"GetTypeKind", 1, 1, (*call).typeKind}, {"IsManagedType", 1, 1, (*call).isManaged},

		{"Ord", 1, 1, (*call).ord}, {"Chr", 1, 1, (*call).chr}, {"Odd", 1, 1, (*call).odd},
		{"Succ", 1, 1, (*call).neighbour}, {"Pred", 1, 1, (*call).neighbour}, {"Inc", 1, 2, (*call).step}, {"Dec", 1, 2, (*call).step},
		{"Lo", 1, 1, (*call).half}, {"Hi", 1, 1, (*call).half}, {"Swap", 1, 1, (*call).swap},
		{"Abs", 1, 1, (*call).abs}, {"Sqr", 1, 1, (*call).square}, {"Sqrt", 1, 1, (*call).squareRoot},
		{"Trunc", 1, 1, (*call).toInteger}, {"Round", 1, 1, (*call).toInteger}, {"Pi", 0, 0, (*call).pi},
		{"Include", 2, 2, (*call).changeSet}, {"Exclude", 2, 2, (*call).changeSet},

		{"Assigned", 1, 1, (*call).assigned}, {"Addr", 1, 1, (*call).addr}, {"Ofs", 1, 1, (*call).addr},
		{"Unaligned", 1, 1, (*call).unaligned}, {"Aligned", 1, 1, (*call).aligned}, {"Get_Frame", 0, 0, (*call).frame},
		{"New", 1, many, (*call).allocate}, {"Dispose", 1, many, (*call).dispose},
		{"Initialize", 1, 2, (*call).lifetime}, {"Finalize", 1, 2, (*call).lifetime},

		{"SetLength", 2, many, (*call).setLength}, {"Copy", 1, 3, (*call).copyPart}, {"Concat", 1, many, (*call).concat},
		{"Insert", 3, 3, (*call).insertPart}, {"Delete", 3, 3, (*call).deletePart}, {"Slice", 2, 2, (*call).slice},
		{"Pack", 3, 3, (*call).pack}, {"Unpack", 3, 3, (*call).pack},

		{"Write", 0, many, (*call).write}, {"WriteLn", 0, many, (*call).write}, {"WriteStr", 2, many, (*call).writeStr},
		{"Read", 0, many, (*call).read}, {"ReadLn", 0, many, (*call).read}, {"ReadStr", 2, many, (*call).readStr},
		{"Str", 2, 2, (*call).str}, {"Val", 2, 3, (*call).val},

		{"Break", 0, 0, (*call).leaveLoop}, {"Continue", 0, 0, (*call).leaveLoop}, {"Exit", 0, 1, (*call).exit},
		{"Fail", 0, 0, (*call).fail}, {"Assert", 1, 2, (*call).assert},
	}
}

func (c *checker) callIntrinsic(in *intrinsicOperand, args []ast.Expr, pos source.Pos) sem.Expr {
	if len(args) < in.least || len(args) > in.most {
		return c.exprErrorf(pos, "wrong number of arguments for %s: it takes %s, not %d", in.name, argumentCount(in.least, in.most), len(args))
	}
	return in.check(&intrinsicCall{c, in.name, in.receiver, args, pos})
}

// arg is the value of argument i.
func (c *intrinsicCall) arg(i int) sem.Expr {
	return c.value(c.argument(c.args[i]).e, c.args[i].Pos())
}

func (c *intrinsicCall) argAs(i int, t *sem.Type) sem.Expr {
	return c.convert(c.argument(c.args[i]).e, t, c.args[i].Pos())
}

// refuse reports that argument i, which is e, is not what the intrinsic takes.
func (c *intrinsicCall) refuse(i int, e sem.Expr, wanted string) sem.Expr {
	if isBad(e) {
		return e
	}
	return c.exprErrorf(c.args[i].Pos(), "%s needs %s, not %s", c.name, wanted, e.Type())
}

// subject is the first argument, of which mostly the type matters. The value is nil if it is a type.
func (c *intrinsicCall) subject() (*sem.Type, sem.Expr) {
	wasSizing := c.sizing
	c.sizing = true
	e := c.argument(c.args[0]).e
	c.sizing = wasSizing
	if name, isType := e.(*typeOperand); isType {
		return name.denoted, nil
	}
	if set, isRoutine := e.(*routineOperand); isRoutine && c.name == "SizeOf" && c.resultNamed(set) != nil {
		e = c.ref(c.resultNamed(set))
	}
	e = c.plainValue(e, c.args[0].Pos())
	return e.Type(), e
}

func (c *intrinsicCall) sizeOf() sem.Expr {
	t, e := c.subject()
	size := sem.Expr(c.NativeConst(t.Size))
	switch k, isConst := e.(*sem.Const); {
	case t.Kind == sem.Invalid:
		return c.bad
	case t.Kind == sem.OpenArray:
		size = c.wrapping(token.Star, c.lengthOf(e), c.NativeConst(t.Elem.Size))
	case t.Is(sem.OpenString) && e != nil:
		size = c.wrapping(token.Plus, c.highOf(e), c.NativeConst(1))
	case isConst && t.Kind == sem.LongString:
		size = c.NativeConst(int64(len(k.Text)))
	case (t.Kind == sem.Record || t.Kind == sem.Object) && !t.Complete:
		return c.errorf(c.args[0].Pos(), "type '%s' is not complete here", t)
	case t.Kind == sem.Object && t.VMTOffset >= 0 && c.mayBeDescendant(e):
		size = &sem.Deref{Typed: typed(c.NativeInt), X: &sem.FieldRef{Typed: typed(c.Pointer), X: e, Offset: t.VMTOffset}}
	}
	if packed, isPacked := e.(*sem.Bits); isPacked && c.name == "BitSizeOf" {
		return c.NativeConst(packed.Width)
	} else if k, isConst := size.(*sem.Const); isConst && c.name == "BitSizeOf" {
		return c.SmallConst(8 * k.Int)
	} else if c.name == "BitSizeOf" {
		return c.wrapping(token.Star, size, c.NativeConst(8))
	}
	return size
}

// mayBeDescendant reports whether the object e can be of a type derived from its declared one.
func (c *checker) mayBeDescendant(e sem.Expr) bool {
	switch e := e.(type) {
	case *sem.VarRef:
		return e.Var.Param != nil || e.Var == c.self()
	case *sem.Deref:
		return true
	}
	return false
}

func (c *intrinsicCall) bound() sem.Expr {
	t, e := c.subject()
	if e != nil && c.callsItself(t) {
		e = c.value(e, c.pos)
		t = e.Type()
	}
	isHigh := c.name == "High"
	switch {
	case t.Kind == sem.Set && t != c.EmptySet:
		t = t.Elem
	case t.Kind == sem.Array && t.Index.Kind == sem.Integer:
		return c.narrowed(c.NativeConst([...]int64{t.Low, t.High}[either(isHigh, 1, 0)]), c.indexType(t))
	case t.Kind == sem.Array:
		t = t.Index
	case !isHigh && t.IsString():
		return c.narrowed(c.NativeConst(int64(either(t.Kind == sem.LongString && !c.has(dialect.ZeroBasedStrings), 1, 0))), c.Byte)
	case !isHigh && t.Kind == sem.DynArray:
		return c.narrowed(c.NativeConst(0), c.LongInt)
	case !isHigh && t.IsArray():
		return c.NativeConst(0)
	case t.Kind == sem.ShortString && (e == nil || !t.IsOpen()):
		return c.narrowed(c.NativeConst(t.High), c.Byte)
	case e != nil && (t.IsArray() || t.IsString()):
		return c.highOf(e)
	}
	switch {
	case !t.IsOrdinal():
		return c.refuse(0, typing.OrdinalConst(t, 0), "an ordinal, an array, a string or a set")
	case isHigh:
		return typing.OrdinalConst(t, t.High)
	}
	return typing.OrdinalConst(t, t.Low)
}

// indexType is the type of the bounds of an array that integers index.
func (c *checker) indexType(array *sem.Type) *sem.Type {
	if array.Index.Name != "" {
		return array.Index
	}
	return c.SmallestInteger(array.Index.Min(), array.Index.Max())
}

// narrowed gives a bound or a length the type that it has in fpc, which the choice of an overload goes by.
// The library counts in native integers.
func (c *checker) narrowed(e sem.Expr, t *sem.Type) sem.Expr {
	if c.unit.Bundled {
		return e
	}
	return c.resize(e, t)
}

// highOf is the last index of an array or a long string, or the capacity of a short string.
func (c *checker) highOf(e sem.Expr) sem.Expr {
	switch t := e.Type(); {
	case lacksBound(e):
		return c.errorf(c.pos, noBound)
	case t.IsOpen() && rootVariable(e) != nil:
		return c.ref(rootVariable(e).High)
	case t.Kind == sem.ShortString || t.Kind == sem.Array:
		return c.NativeConst(t.High)
	case t.Kind == sem.LongString && !c.has(dialect.ZeroBasedStrings):
		return c.lengthOf(e)
	}
	return c.wrapping(token.Minus, c.lengthOf(e), c.NativeConst(1))
}

const noBound = "an open parameter of a cdecl routine has no known bound"

func lacksBound(e sem.Expr) bool {
	return e.Type().IsOpen() && rootVariable(e) != nil && rootVariable(e).High == nil
}

// lengthOf is the length of an array or a string.
func (c *checker) lengthOf(e sem.Expr) sem.Expr {
	t := e.Type()
	switch slice, isSlice := e.(*sem.Slice); {
	case t.Kind == sem.Array:
		return c.NativeConst(t.Count())
	case typing.IsLiteral(e):
		return c.NativeConst(typing.TextLength(e.(*sem.Const)))
	case t.Kind == sem.ShortString:
		return c.resize(&sem.FieldRef{Typed: typed(c.Byte), X: e}, c.NativeInt)
	case isSlice:
		return c.wrapping(token.Plus, c.wrapping(token.Minus, slice.High, slice.Low), c.NativeConst(1))
	case t.Kind == sem.OpenArray:
		return c.wrapping(token.Plus, c.highOf(e), c.NativeConst(1))
	}
	return c.builtin(sem.Length, c.NativeInt, e)
}

func (c *intrinsicCall) length() sem.Expr {
	t, e := c.subject()
	if e == nil && t.Kind == sem.Array {
		return c.NativeConst(t.Count())
	} else if e == nil {
		return c.refuse(0, typing.OrdinalConst(t, 0), "a value, or the type of a static array")
	}
	e = c.value(e, c.pos)
	switch {
	case e.Type().Kind == sem.Char:
		return c.NativeConst(1)
	case e.Type().Kind == sem.Variant:
		return c.lengthOf(c.convert(e, c.AnsiString, c.pos))
	case e.Type().HoldsChars(sem.Pointer) && t.IsWide():
		return c.callRuntime("rtPWideCharLength", e)
	case e.Type().HoldsChars(sem.Pointer):
		return c.callRuntime("rtPCharLength", e)
	case !e.Type().IsArray() && !e.Type().IsString():
		return c.refuse(0, e, "a string or an array")
	case e.Type().Kind == sem.ShortString && !typing.IsLiteral(e):
		length := c.narrowed(c.lengthOf(e), c.Byte)
		c.shortLengths[length] = true
		return length
	}
	return c.lengthOf(e)
}

func (c *intrinsicCall) defaultValue() sem.Expr {
	t := c.storableType(c.args[0])
	switch {
	case c.instance == nil && !c.unit.Bundled && (t.Kind == sem.File || !c.has(dialect.Delphi)) && t.Contains(isFile):
		return c.errorf(c.args[0].Pos(), "a file has no default value")
	case t.Kind == sem.Set:
		return &sem.Const{Typed: typed(t), Set: &sem.SetBits{}}
	case t.Kind == sem.Invalid || t.IsOrdinal() || t.IsNumber() || t.IsString() || t.IsAddress():
		return typing.OrdinalConst(t, 0)
	}
	return &sem.Compose{Typed: typed(t)}
}

func (c *intrinsicCall) typeInfo() sem.Expr {
	t, _ := c.subject()
	if t.Is(sem.Sparse) && c.instance == nil {
		return c.errorf(c.args[0].Pos(), "an enumeration with gaps has no type information")
	}
	return c.table(sem.TypeInfoOf, t)
}

func (c *intrinsicCall) objectType() sem.Expr {
	switch t, e := c.subject(); {
	case t.Struct == nil || t.VMTOffset < 0:
		return c.refuse(0, typing.OrdinalConst(t, 0), "an object with virtual methods")
	case e == nil:
		return c.table(sem.VMTOf, t)
	default:
		return &sem.FieldRef{Typed: typed(c.Pointer), X: e, Offset: t.VMTOffset}
	}
}

func (c *intrinsicCall) typeKind() sem.Expr {
	t, _ := c.subject()
	return typing.OrdinalConst(c.systemType("ttypekind"), int64(t.InfoKind()))
}

func (c *intrinsicCall) isManaged() sem.Expr {
	t, _ := c.subject()
	return c.BooleanConst(t.IsManaged())
}

// jump is a statement that leaves, as an expression.
func (c *checker) jump(s *steps, to sem.JumpTarget) sem.Expr {
	if c.flow == nil || !c.flow.inBody {
		return c.errorf(c.pos, "expected a constant")
	}
	c.flow.hasResult = c.flow.hasResult || to == sem.Exit
	s.add(&sem.Jump{At: c.at(), To: to})
	return s.yield(nil)
}

func (c *intrinsicCall) leaveLoop() sem.Expr {
	if c.flow == nil || c.flow.loops == 0 {
		return c.errorf(c.pos, "%s can stand only inside a loop", c.name)
	}
	if c.name == "Break" || c.name == "Leave" {
		return c.jump(c.steps(), sem.Break)
	}
	return c.jump(c.steps(), sem.Continue)
}

func (c *intrinsicCall) exit() sem.Expr {
	if len(c.args) == 1 && c.name == "Exit" && c.has(dialect.Mac) {
		return c.exitFrom()
	}
	s := c.steps()
	if len(c.args) == 1 {
		if c.routine == nil || c.routine.Result == nil || c.routine.Kind == token.Constructor {
			return c.errorf(c.args[0].Pos(), "only a function can Exit with a value")
		}
		s.add(c.assign(c.ref(c.routine.Result), c.argument(c.args[0])))
		c.routine.Result.Modified = true
	} else if c.flow != nil && !c.flow.hasResult && c.flow.loops == 0 && c.flow.bareExit == source.NoPos {
		c.flow.bareExit = c.pos
	}
	return c.jump(s, sem.Exit)
}

func (c *intrinsicCall) fail() sem.Expr {
	if c.routine == nil || c.routine.Kind != token.Constructor || c.routine.Result == nil {
		return c.errorf(c.pos, "Fail can stand only in a constructor")
	}
	s := c.steps()
	s.set(c.ref(c.routine.Result), typing.OrdinalConst(c.routine.Result.Type, 0))
	return c.jump(s, sem.Exit)
}

func (c *intrinsicCall) assert() sem.Expr {
	s, holds, message := c.steps(), c.argAs(0, c.Boolean), sem.Expr(typing.TextConst(c.ShortString, ""))
	if len(c.args) == 2 {
		message = c.argAs(1, c.ShortString)
	}
	if c.has(dialect.Assertions) && !isBad(holds, message) {
		file := c.log.Files.At(c.pos)
		line, _, _ := file.Line(c.pos)
		failure := c.callRuntime("rtAssertFailed", message, typing.TextConst(c.AnsiString, file.Name()), c.SmallConst(int64(line)))
		s.add(&sem.If{At: c.at(), Cond: holds, Else: c.eval(failure)})
	}
	return s.yield(nil)
}
