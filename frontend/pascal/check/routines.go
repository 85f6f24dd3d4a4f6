package check

import (
	"cmp"
	"slices"
	"strings"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// Headings, and the pairing of a body with the declaration that announced it.

func (c *checker) signature(h *ast.Heading) *sem.Signature {
	convention := cmp.Or(h.Convention, c.switches.Convention, "register")
	if convention == "pascal" && !c.Layout.HasStdCall {
		convention = "stdcall"
	}
	sig := &sem.Signature{Params: c.params(h.Params), VarArgs: h.Directives&ast.VarArgs != 0}
	sig.CDecl = convention == "cdecl" || convention == "cppdecl" || convention == "mwpascal"
	if !c.unit.Bundled {
		sig.Convention = convention
	}
	sig.SafeCall, sig.StdCall = convention == "safecall", convention == "stdcall" && c.Layout.HasStdCall
	c.requireCDecl(h, sig)
	takeListTail(sig)
	if h.Result != nil {
		sig.Result = c.typeOf(h.Result)
		if sig.Result.Kind == sem.File || sig.Result.Kind == sem.Helper {
			sig.Result = c.typeErrorf(h.Result.Pos(), "a function cannot return type %s", sig.Result)
		}
	}
	return sig
}

func (c *checker) params(groups []ast.Param) []*sem.Param {
	var params []*sem.Param
	for _, group := range groups {
		t := c.paramType(group)
		var value sem.Expr
		switch first := group.Names[0].Pos(); {
		case group.Default != nil && (len(group.Names) > 1 || group.Mode >= ast.ByVar || t.Kind == sem.OpenArray):
			c.errorf(first, "only a single value or const parameter can have a default")
		case group.Default != nil:
			value = c.exprAs(group.Default, t)
			if !isStatic(value) {
				value = c.errorf(group.Default.Pos(), "expected a constant")
			} else if _, isTable := value.(*sem.Builtin); isTable || isAddressOf(value) || t.Kind == sem.Record {
				c.forbid(group.Default.Pos(), "a default is a plain constant, not an address, a class or a record")
			}
		case len(params) > 0 && params[len(params)-1].Default != nil:
			c.errorf(first, "this parameter needs a default, like the one before it")
		}
		for _, name := range group.Names {
			if slices.ContainsFunc(params, func(p *sem.Param) bool { return p.Name.Key == name.Key }) {
				c.errorf(name.Pos(), "'%s' is already declared", name.Text)
			}
			c.limitList(len(params)+1, name.Pos(), "parameters")
			params = append(params, &sem.Param{Name: name, Spelled: group.Type, Type: t, Mode: group.Mode, Default: value, IsUniversal: group.IsUniversal})
		}
	}
	return params
}

func (c *checker) paramType(group ast.Param) *sem.Type {
	if group.Type == nil {
		return c.Untyped
	}
	if array, isOpen := group.Type.(*ast.ArrayType); isOpen && array.Elem == nil {
		return &sem.Type{Kind: sem.OpenArray, Elem: c.systemType("tvarrec"), Traits: sem.OfConst, Align: 1}
	} else if isOpen {
		return c.openArrayOf(c.typeOf(array.Elem))
	}
	t, writes := c.typeOf(group.Type), group.Mode >= ast.ByVar
	switch {
	case t == c.ShortString && writes && c.has(dialect.OpenStrings):
		return c.OpenString
	case t == c.OpenString && !writes:
		return c.ShortString
	case t.Kind == sem.Helper || t.Kind == sem.File && group.Mode == ast.ByValue:
		return c.typeErrorf(group.Type.Pos(), "type %s cannot be passed by value", t)
	case t.Kind == sem.File && !writes && c.has(dialect.FPC):
		c.forbid(group.Type.Pos(), "a file is passed as a var parameter")
	case group.IsUniversal && t.Kind == sem.OpenArray:
		c.errorf(group.Type.Pos(), "a univ parameter needs a type whose size is known")
	}
	return t
}

func (c *checker) openArrayOf(elem *sem.Type) *sem.Type {
	return &sem.Type{Kind: sem.OpenArray, Elem: elem, Align: 1}
}

// newRoutine makes the routine of a heading, without declaring it.
func (c *checker) newRoutine(d *ast.Routine) *sem.Routine {
	name := d.Path[len(d.Path)-1].Name
	r := &sem.Routine{Declared: c.declared(name), Kind: d.Kind, Directives: d.Directives, IsClass: d.IsClass, Slot: sem.NotVirtual}
	r.Sig = c.signature(&d.Heading)
	c.restrictDirectives(r, d)
	if d.Kind == token.Operator {
		c.nameOperator(r)
	}
	if d.Kind == token.Operator && d.IsClass || isClassStart(d) {
		r.Directives |= ast.Static
	}
	if isClassStart(d) {
		r.Name = &token.Name{Text: "class " + d.Kind.String(), Key: "class " + d.Kind.String()}
	}
	if r.Owner != nil {
		c.setReceiver(r)
	} else {
		r.Outer = c.routine
	}
	return r
}

func (c *checker) linkRoutine(r *sem.Routine, d *ast.Routine) {
	r.External, r.Library = c.linkage(r, &d.Linkage, d.Path[len(d.Path)-1].Name)
	if d.External {
		r.Defined = true
	}
}

// linkage makes a symbol public if it is declared so, and gives its name and library if it is external.
func (c *checker) linkage(symbol sem.Symbol, l *ast.Linkage, id *ast.Ident) (external, library string) {
	name := id.Text
	if l.Name != nil {
		name = c.constOf(l.Name, c.AnsiString).Text
	}
	if l.Library != nil {
		library = c.constOf(l.Library, c.AnsiString).Text
	}
	switch old := c.result.Public[name]; {
	case l.External:
		c.result.HasExternals = c.result.HasExternals || !c.unit.Bundled || library == "dl"
		return name, library
	case old == symbol:
	case l.Name == nil && (!l.Public || old != nil || c.instance != nil):
	case old != nil:
		c.errorf(id.Pos(), "the symbol '%s' is already defined", name)
	default:
		c.result.Public[name], symbol.Declaration().PublicName = symbol, name
		if !c.unit.Bundled {
			c.result.Exports, c.result.HasExternals = append(c.result.Exports, name), true
		}
	}
	return "", ""
}

// insertRoutine declares r, beside the other routines of its name.
func (c *checker) insertRoutine(r *sem.Routine, d *ast.Routine) {
	if d.Kind == token.Function && r.Sig.Result == nil {
		r.Sig.Result = c.typeErrorf(r.Pos, "function '%s' needs a result type", r.Name.Text)
	}
	c.linkRoutine(r, d)
	first, isRoutine := c.scope.symbols.Lookup(r.Name.Key).(*sem.Routine)
	if !isRoutine {
		c.insert(r)
		return
	}
	for old, count := first, 2; old != nil; old, count = old.Next, count+1 {
		c.limitList(count, r.Pos, "overloads of this name")
		isDistinct := r.Kind == token.Operator && old.Sig.Result != r.Sig.Result && (len(r.Sig.Params) == 1 || !strings.EqualFold(r.Name.Text, old.Name.Text))
		if isDistinct || old.Sig.ListTail != r.Sig.ListTail || c.instance != nil && !typing.SameSpelling(old.Sig, r.Sig) {
			continue
		}
		if typing.SameParams(old.Sig.Params, r.Sig.Params) {
			c.duplicate(&r.Declared, old)
			return
		} else if typing.SameResult(old.Sig, r.Sig) && slices.EqualFunc(old.Sig.Params, r.Sig.Params, func(p, q *sem.Param) bool { return p.Type == q.Type }) {
			c.forbid(r.Pos, "overloads of '%s' must differ in more than var and out", r.Name.Text)
		}
	}
	if !c.has(dialect.FPC) && r.Kind != token.Operator && (!r.Has(ast.Overload|ast.Override) || !first.Has(ast.Overload|ast.Override)) {
		c.errorf(r.Pos, "in this mode each routine named '%s' needs the directive overload", r.Name.Text)
	}
	r.Next = first
	c.scope.symbols.Insert(r.Name.Key, r)
}

// routineDecl handles a routine outside a type: a heading, a body, or both.
func (c *checker) routineDecl(d *ast.Routine) {
	switch {
	case len(d.Path) > 1:
		c.methodBody(d, 0, nil)
		return
	case d.IsClass || d.Kind == token.Constructor || d.Kind == token.Destructor || d.Directives&(ast.Virtual|ast.Override|ast.Abstract) != 0:
		c.errorf(d.Pos(), "only a method can be declared like this")
		return
	case d.Path[0].Params != nil:
		c.genericRoutine(d)
		return
	}
	r := c.newRoutine(d)
	// Unlike a variable, a nested routine may hide what the method's type inherits.
	if name := d.Path[0].Name; c.routine == nil || c.routine.Owner == nil || c.routine.Owner.Members.Lookup(name.Key) != nil {
		c.rejectHiding(name)
	}
	if announced := c.announcement(c.scope.symbols, r, d); announced != nil && (d.Body != nil || d.External) {
		r = announced
		c.linkRoutine(r, d)
	} else {
		c.insertRoutine(r, d)
		if !d.External && d.Kind != token.Operator {
			c.watchUse(&r.Declared, c.scope.symbols)
		}
	}
	if d.Body != nil {
		c.define(r, d)
	} else if !r.Defined {
		c.section.bodies = append(c.section.bodies, r)
	}
}

// announcement finds the earlier heading that the heading r repeats.
func (c *checker) announcement(symbols *sem.Scope, r *sem.Routine, d *ast.Routine) *sem.Routine {
	first, _ := symbols.Lookup(r.Name.Key).(*sem.Routine)
	var found *sem.Routine
	for old := first; old != nil; old = old.Next {
		if old.Defined || old.Has(ast.Abstract) || r.Kind == token.Operator && old.Sig.Result != r.Sig.Result {
			continue
		}
		if typing.SameParams(old.Sig.Params, r.Sig.Params) && old.Sig.ListTail == r.Sig.ListTail && (c.instance == nil || typing.SameSpelling(old.Sig, r.Sig)) {
			found = old
			break
		}
		isAbridged := !d.HasParams && !c.has(dialect.RepeatForward) && first.Next == nil && d.Directives&ast.Overload == 0
		if isAbridged || typing.PassedAlike(old.Sig.Params, r.Sig.Params) && (d.Body != nil && d.Directives&ast.Overload == 0 || len(d.Path) > 1) {
			found = old
		}
	}
	if found != nil && (d.Body != nil || d.External) && !c.repeats(r, found, d) {
		c.errorf(r.Pos, "this heading differs from the declaration of '%s'", r.Name.Text)
		c.log.Notef(found.Pos, "declared here as %s", found.Sig.Text(found.Name.Text))
	}
	return found
}

// repeats reports whether r says the same as the declaration old, where it says anything.
func (c *checker) repeats(r, old *sem.Routine, d *ast.Routine) bool {
	overloadsLate := r.Has(ast.Overload) && !old.Has(ast.Overload) && old.Owner == nil && c.has(dialect.Delphi)
	if old.Exported && (r.Has(ast.Local) || overloadsLate) {
		return false
	}
	if r.Kind != old.Kind || r.IsClass != old.IsClass || r.Has(ast.Static) && !old.Has(ast.Static) {
		return false
	}
	if (d.Convention != "" || c.has(dialect.RepeatForward) && !c.unit.Bundled) && !typing.SameConvention(r.Sig, old.Sig) {
		return false
	}
	if !d.HasParams && d.Result != nil && len(old.Sig.Params) > 0 {
		return false
	}
	if r.Kind == token.Function && (d.Result != nil || c.has(dialect.RepeatForward)) && !typing.SameResult(r.Sig, old.Sig) {
		return false
	}
	sameName := func(p, q *sem.Param) bool { return p.Name.Key == q.Name.Key && repeatsDefault(p.Default, q.Default) }
	return !d.HasParams || typing.PassedAlike(r.Sig.Params, old.Sig.Params) && slices.EqualFunc(r.Sig.Params, old.Sig.Params, sameName)
}

// repeatsDefault reports whether a body leaves out the default value of a parameter, or gives the one that was declared.
func repeatsDefault(given, declared sem.Expr) bool {
	p, isConst := given.(*sem.Const)
	q, wasConst := declared.(*sem.Const)
	if !isConst || !wasConst {
		return given == nil || declared != nil
	}
	return p.Int == q.Int && p.Text == q.Text || isBad(p, q)
}

// methodBody follows a heading's path from part number next, which is a member of owner if that is set.
func (c checker) methodBody(d *ast.Routine, next int, owner *sem.Type) {
	for last := len(d.Path) - 1; next < last; next++ {
		switch symbol := c.pathPart(d.Path[next], owner).(type) {
		case *generic:
			if !symbol.hasMembers() {
				break
			}
			c.repeatTypeParams(symbol, d.Path[next].Params)
			symbol.bodies = append(symbol.bodies, genericBody{c.frozen(), d, next + 1})
			return
		case *sem.TypeName:
			owner = symbol.Type
			if owner.Struct != nil {
				c.scope = &scope{parent: c.scope, members: owner}
				continue
			}
		}
		if name := d.Path[next].Name; !c.isDoubtful(name.Key) && (owner == nil || owner.Kind != sem.Invalid) {
			c.errorf(name.Pos(), "'%s' is not a class, object or record of this unit", name.Text)
			c.suggest(name.Text, c.visibleNames())
			c.Scan.Doubtful[d.Path[last].Name.Key] = true
		}
		return
	}
	c.owner = owner
	if c.has(dialect.FPC) && d.Directives&(ast.Virtual|ast.Override|ast.Abstract) != 0 {
		c.forbid(d.Path[next].Name.Pos(), "virtual, override and abstract stand only in the declaration of a method")
	}
	if d.Path[next].Params != nil {
		c.genericRoutineBody(&owner.Members, d)
		return
	}
	r := c.newRoutine(d)
	declared := c.announcement(&owner.Members, r, d)
	if declared == nil {
		c.undeclaredMethod(owner, r)
		return
	}
	c.linkRoutine(declared, d)
	if d.Body != nil {
		c.define(declared, d)
	}
}

// undeclaredMethod reports a body that matches no heading, and takes it for that of the method that was probably meant.
func (c *checker) undeclaredMethod(owner *sem.Type, r *sem.Routine) {
	if c.isDoubtful(r.Name.Key) {
		return
	}
	var names []string
	waiting := slices.DeleteFunc(slices.Clone(owner.Methods), func(m *sem.Routine) bool { return m.Defined || m.Has(ast.Abstract) })
	for _, m := range waiting {
		names = append(names, m.Name.Key)
	}
	c.errorf(r.Pos, "%s declares no method '%s' with this heading that still needs a body", owner, r.Name.Text)
	i := slices.Index(names, r.Name.Key)
	if i < 0 {
		i = slices.Index(names, source.Nearest(r.Name.Key, names))
	}
	if i >= 0 {
		c.log.Notef(waiting[i].Pos, "there is %s", waiting[i].Sig.Text(waiting[i].Name.Text))
		c.Scan.Doubtful[names[i]] = true
	}
}
func (c *checker) pathPart(part ast.PathPart, owner *sem.Type) sem.Symbol {
	symbols := c.scope.symbols
	if owner != nil {
		symbols = &owner.Members
	}
	if part.Params != nil {
		return symbols.Lookup(genericKey(part.Name.Key, len(part.Params)))
	}
	symbol := symbols.Lookup(part.Name.Key)
	for arity := 1; symbol == nil && arity <= maxTypeParams && !c.has(dialect.Delphi); arity++ {
		symbol = symbols.Lookup(genericKey(part.Name.Key, arity))
	}
	return symbol
}
