package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// Write, Read, Str and Val, each reduced to one call of the library for each value.

const noWidth, noDecimals = -32767, -1

// formatted is a value with its width and decimals.
type formatted struct {
	argument
	width, decimals sem.Expr
}

func (c *checker) formatted(x ast.Expr) formatted {
	f := formatted{width: c.SmallConst(noWidth), decimals: c.SmallConst(noDecimals)}
	spec, hasWidth := x.(*ast.Formatted)
	if hasWidth {
		x = spec.X
	}
	f.argument = argument{e: c.value(c.argument(x).e, x.Pos()), pos: x.Pos()}
	if hasWidth {
		f.width = c.convert(c.argument(spec.Width).e, c.LongInt, spec.Width.Pos())
	}
	if hasWidth && spec.Decimals != nil {
		f.decimals = c.convert(c.argument(spec.Decimals).e, c.LongInt, spec.Decimals.Pos())
		if t := f.e.Type(); t.Kind != sem.Real && t.Kind != sem.Fixed && t.Kind != sem.Variant && !isBad(f.e) {
			c.errorf(spec.Decimals.Pos(), "only a real number has decimals")
		}
	}
	return f
}

// textKind is how the library's routines for text speak of a type, or "".
func textKind(t *sem.Type) string {
	switch t.Kind {
	case sem.Integer:
		return [...]string{"Int", "UInt"}[either(t.Unsigned, 1, 0)]
	case sem.Boolean:
		return "Boolean"
	case sem.Char:
		return [...]string{"Char", "WideChar"}[t.Size-1]
	case sem.Enum:
		return "Enum"
	case sem.Real:
		return [...]string{"Single", "Double"}[t.Size/8]
	case sem.Fixed:
		return [...]string{"Comp", "Currency"}[either(t.Scale > 1, 1, 0)]
	case sem.ShortString, sem.LongString:
		return stringKind(t)
	}
	return ""
}

// isWrittenLong reports whether e is a Comp, or an Extended with more digits than a Double has.
func (c *checker) isWrittenLong(e sem.Expr) bool { return c.isPrecise(e) && !isCurrency(e) }

// writtenKind is the T of rtWriteT and rtStrT, or "".
func (c *checker) writtenKind(e sem.Expr) string {
	if c.isWrittenLong(e) {
		return "Long"
	}
	return textKind(e.Type())
}

// formatArgs gives the arguments that describe a value to rtWriteT or rtStrT.
func (c *checker) formatArgs(f formatted) []sem.Expr {
	const compDigits, extendedDigits = 19, 21
	if c.isWrittenLong(f.e) {
		digits := either(f.e.Type().Kind == sem.Fixed, compDigits, extendedDigits)
		return []sem.Expr{c.longExpr(c.ownLong(f.e)), f.width, f.decimals, c.SmallConst(int64(digits))}
	}
	switch t := f.e.Type(); t.Kind {
	case sem.Enum:
		return []sem.Expr{c.resize(f.e, c.NativeInt), f.width, c.table(sem.EnumNamesOf, t.Root())}
	case sem.Real, sem.Fixed:
		return []sem.Expr{f.e, f.width, f.decimals}
	}
	return []sem.Expr{f.e, f.width}
}

func (s *steps) writeValue(file sem.Expr, f formatted) {
	t := f.e.Type()
	if s.has(dialect.ISO) && s.writeISO(file, &f) {
		return
	}
	if t.Kind == sem.Variant {
		s.do(s.callRuntime("rtWriteVariant", file, f.e, f.width))
		return
	}
	if t.Kind == sem.Record {
		if r := s.conversionOperator(implicitOperator, f.e, s.AnsiString); r != nil {
			f.e = s.callOperator(r, f.pos, f.e)
		}
	}
	if t.Kind != sem.Char {
		f.e = s.asString(f.e)
	}
	if text, isConst := f.e.(*sem.Const); isConst && textKind(text.T) == "Ansi" && typing.IsASCII(text.Text) {
		s.do(s.callRuntime("rtWriteAscii", append([]sem.Expr{file}, s.formatArgs(f)...)...))
	} else if kind := s.writtenKind(f.e); kind != "" {
		s.do(s.callRuntime("rtWrite"+kind, append([]sem.Expr{file}, s.formatArgs(f)...)...))
	} else if !isBad(f.e) {
		s.errorf(f.pos, "a value of type %s cannot be written as text", t)
	}
}

// file takes a leading file from the arguments, or else gives the standard one of this name.
func (c *intrinsicCall) file(s *steps, first sem.Expr, standard string) (file sem.Expr, isGiven bool) {
	if first != nil && first.Type().Kind == sem.File {
		return s.pin(first), true
	}
	return c.ref(c.system.symbols.Lookup(standard).(*sem.Variable)), false
}

func (c *intrinsicCall) write() sem.Expr {
	values := make([]formatted, len(c.args))
	var first sem.Expr
	for i, x := range c.args {
		values[i] = c.formatted(x)
		first = values[0].e
	}
	s := c.steps()
	file, isGiven := c.file(s, first, "output")
	if isGiven {
		values = values[1:]
	}
	if !file.Type().Is(sem.TextFile) {
		return c.records(s, file, len(values), func(i int) sem.Expr {
			if _, hasWidth := c.args[i+1].(*ast.Formatted); hasWidth {
				c.errorf(values[i].pos, "only text is written with a width")
			}
			return c.callRuntime("rtWriteRecord", file, c.convert(values[i].e, file.Type().Elem, values[i].pos))
		})
	}
	for _, f := range values {
		s.writeValue(file, f)
	}
	if c.name == "WriteLn" {
		s.do(c.callRuntime("rtWriteLine", file))
	} else {
		s.do(c.callRuntime("rtWriteEnd", file))
	}
	return c.checkIO(s.yield(nil), true)
}

// records is Read or Write on a typed file.
func (c *intrinsicCall) records(s *steps, file sem.Expr, count int, transfer func(i int) sem.Expr) sem.Expr {
	if file.Type() == c.UntypedFile || c.name == "WriteLn" || c.name == "ReadLn" {
		return c.refuse(0, file, "a text file")
	}
	if count == 0 {
		c.errorf(c.pos, "%s of a typed file needs a variable", c.name)
	}
	for i := range count {
		s.do(c.checkIO(transfer(i), true))
	}
	return s.yield(nil)
}

func (c *intrinsicCall) writeStr() sem.Expr {
	s, target, file := c.steps(), c.variable(c.args[0]), c.temp(c.Text)
	if !target.Type().IsString() {
		return c.refuse(0, target, "a string")
	}
	page := int64(target.Type().OwnCodePage())
	if target.Type().IsWide() {
		page = dialect.UTF8
	}
	s.do(c.callRuntime("rtOpenWriteStr", file, typing.OrdinalConst(c.Word, page)))
	for _, x := range c.args[1:] {
		s.writeValue(file, c.formatted(x))
	}
	s.add(c.assign(target, argument{e: c.callRuntime("rtCloseWriteStr", file), pos: c.pos}))
	return s.yield(nil)
}

// storeParsed stores what the library has read or parsed.
func (s *steps) storeParsed(target, value sem.Expr, pos source.Pos) {
	if target.Type().Kind == sem.Enum {
		value = s.resize(value, target.Type())
	}
	s.add(s.assign(target, argument{e: value, pos: pos}))
}

func (s *steps) readValue(file, target sem.Expr, pos source.Pos) {
	t, args := target.Type(), []sem.Expr{file}
	switch kind := textKind(t); {
	case t.HoldsChars(sem.Array) && !t.IsWide():
		s.do(s.callRuntime("rtReadChars", file, target))
	case isBad(target):
	case s.has(dialect.ISO) && readISO(t) != "":
		s.storeParsed(target, s.callRuntime(readISO(t), file), pos)
	case kind == "" || t.Kind == sem.Boolean:
		s.errorf(pos, "a value of type %s cannot be read from text", t)
	default:
		if t.Kind == sem.Enum {
			args = append(args, s.table(sem.EnumNamesOf, t.Root()))
		} else if t.Kind == sem.ShortString {
			args = append(args, s.highOf(target))
		} else if t.Kind == sem.Integer && t.Size < 8 {
			kind = "Int"
		}
		s.storeParsed(target, s.callRuntime("rtRead"+kind, args...), pos)
	}
}

func (c *intrinsicCall) read() sem.Expr {
	targets, args := make([]sem.Expr, len(c.args)), c.args
	var first sem.Expr
	for i, x := range args {
		targets[i] = c.variable(x)
		first = targets[0]
	}
	s := c.steps()
	file, isGiven := c.file(s, first, "input")
	if isGiven {
		targets, args = targets[1:], args[1:]
	}
	if !file.Type().Is(sem.TextFile) {
		return c.records(s, file, len(targets), func(i int) sem.Expr {
			if c.has(dialect.ISO) {
				take := c.steps()
				take.add(c.assign(targets[i], argument{e: c.bufferVariable(file, c.pos), pos: args[i].Pos()}))
				take.do(c.callRuntime("rtIsoGet", file))
				return take.yield(nil)
			}
			item := c.pass(argument{e: targets[i], pos: args[i].Pos()}, &sem.Param{Type: file.Type().Elem, Mode: ast.ByVar})
			return c.callRuntime("rtReadRecord", file, item)
		})
	}
	for i, target := range targets {
		s.readValue(file, target, args[i].Pos())
	}
	if c.name == "ReadLn" {
		s.do(c.callRuntime("rtReadLine", file))
	}
	return c.checkIO(s.yield(nil), true)
}

func (c *intrinsicCall) readStr() sem.Expr {
	s, file := c.steps(), c.temp(c.Text)
	s.do(c.callRuntime("rtOpenReadStr", file, s.keep(c.argAs(0, c.AnsiString))))
	for _, x := range c.args[1:] {
		s.readValue(file, c.variable(x), x.Pos())
	}
	s.clearTemps()
	return c.checkIO(s.yield(nil), true)
}

func (c *intrinsicCall) str() sem.Expr {
	f, target := c.formatted(c.args[0]), c.variable(c.args[1])
	t := f.e.Type()
	if t.Kind == sem.Char || t.IsString() || textKind(t) == "" {
		return c.refuse(0, f.e, "a number, a Boolean or an enumeration")
	}
	if !target.Type().IsString() && !target.Type().HoldsChars(sem.Array) {
		return c.refuse(1, target, "a string")
	}
	s := c.steps()
	s.storeParsed(target, c.callRuntime("rtStr"+c.writtenKind(f.e), c.formatArgs(f)...), c.pos)
	return s.yield(nil)
}

func (c *intrinsicCall) val() sem.Expr {
	s, code := c.steps(), c.temp(c.NativeInt)
	args, target := []sem.Expr{c.argAs(0, c.AnsiString), code}, c.variable(c.args[1])
	t := target.Type()
	switch t.Kind {
	case sem.Integer:
		args = append(args, c.SmallConst(t.Size))
	case sem.Enum:
		args = append(args, c.table(sem.EnumNamesOf, t.Root()))
	case sem.Real, sem.Fixed:
	default:
		return c.refuse(1, target, "a number or an enumeration")
	}
	s.storeParsed(target, c.callRuntime("rtVal"+textKind(t), args...), c.pos)
	if len(c.args) == 3 {
		position := c.variable(c.args[2])
		if position.Type().Kind != sem.Integer {
			return c.refuse(2, position, "an integer")
		}
		s.set(position, c.resize(code, position.Type()))
	}
	return s.yield(nil)
}
