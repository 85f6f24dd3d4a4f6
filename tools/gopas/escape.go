package gopas

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// escapes decides which variables and closures must be on the heap. A reference (a pointer, a slice or a function)
// stays in its frame if it is only dereferenced, compared, called, given a name of which the same holds, or passed to
// such a parameter. Every other use counts as an escape, and so does recursion.
type escapes struct {
	*loader
	parents map[ast.Node]ast.Node
	uses    map[*types.Var][]*ast.Ident
	indexed map[ast.Node]bool
	leaky   map[*types.Var]bool
	facts   map[*types.Var]facts
}

// facts are about one local variable.
type facts struct {
	changes bool // after its declaration, so a closure cannot keep a copy
	onHeap  bool
}

func newEscapes(l *loader) *escapes {
	return &escapes{l, map[ast.Node]ast.Node{}, map[*types.Var][]*ast.Ident{}, map[ast.Node]bool{},
		map[*types.Var]bool{}, map[*types.Var]facts{}}
}

// index must see a declaration before anything in it is asked about.
func (e *escapes) index(decl ast.Node) {
	if e.indexed[decl] {
		return
	}
	e.indexed[decl] = true
	e.requireSound(decl)
	ast.PreorderStack(decl, nil, func(node ast.Node, stack []ast.Node) bool {
		if len(stack) > 0 {
			e.parents[node] = stack[len(stack)-1]
		}
		if v := e.localAt(node); v != nil {
			e.uses[v] = append(e.uses[v], node.(*ast.Ident))
		}
		return true
	})
}

// localAt gives the local variable that a node uses, if it is such a name.
func (l *loader) localAt(node ast.Node) *types.Var {
	name, _ := node.(*ast.Ident)
	if v, isVar := l.info.Uses[name].(*types.Var); isVar && !v.IsField() && v.Kind() != types.PackageVar {
		return v
	}
	return nil
}

func (e *escapes) about(v *types.Var) facts {
	f, known := e.facts[v]
	if known {
		return f
	}
	f.changes = v.Kind() == types.ResultVar
	captured := false
	for _, use := range e.uses[v] {
		changes, escapes := e.placeUse(use)
		f.changes, f.onHeap = f.changes || changes, f.onHeap || escapes
		captured = captured || e.inEscapingClosure(use, v)
	}
	f.onHeap = f.onHeap || captured && f.changes
	e.facts[v] = f
	return f
}

func (e *escapes) inEscapingClosure(use ast.Node, v *types.Var) bool {
	for node := use; node != nil && node.Pos() > v.Pos(); node = e.parents[node] {
		if closure, isClosure := node.(*ast.FuncLit); isClosure && e.referenceEscapes(closure) {
			return true
		}
	}
	return false
}

func (e *escapes) has(x ast.Expr, test func(types.Type) bool) bool {
	return test(core(e.info.TypeOf(x)))
}

// placeUse tells what becomes of the storage that an expression denotes.
func (e *escapes) placeUse(place ast.Expr) (changes, escapes bool) {
	switch parent := e.parents[place].(type) {
	case *ast.ParenExpr:
		return e.placeUse(parent)
	case *ast.SelectorExpr:
		if !e.has(place, under[*types.Pointer]) {
			return e.memberUse(parent)
		}
	case *ast.IndexExpr:
		if parent.X == place && e.has(place, under[*types.Array]) {
			return e.placeUse(parent)
		}
	case *ast.SliceExpr:
		if parent.X == place && e.has(place, under[*types.Array]) {
			return true, e.referenceEscapes(parent)
		}
	case *ast.UnaryExpr:
		if parent.Op == token.AND {
			return true, e.referenceEscapes(parent)
		}
	case *ast.AssignStmt:
		return slices.Contains(parent.Lhs, place), false
	case *ast.RangeStmt:
		return parent.X != place, false
	case *ast.IncDecStmt:
		return true, false
	}
	return false, false
}

// memberUse is placeUse for the storage whose field or method is selected.
func (e *escapes) memberUse(selector *ast.SelectorExpr) (changes, escapes bool) {
	method, isMethod := e.info.Uses[selector.Sel].(*types.Func)
	if !isMethod {
		return e.placeUse(selector)
	}
	if receiver := method.Origin().Signature().Recv(); under[*types.Pointer](receiver.Type()) {
		call, isCall := e.parents[selector].(*ast.CallExpr)
		return true, !isCall || call.Fun != selector || e.isDeferred(call) || e.parameterLeaks(method, receiver)
	}
	return false, false
}

func (e *escapes) isDeferred(call *ast.CallExpr) bool {
	_, deferred := e.parents[call].(*ast.DeferStmt)
	return deferred
}

// referenceEscapes reports whether the value of an expression may outlive the scope that it is in.
func (e *escapes) referenceEscapes(reference ast.Expr) bool {
	escapes := true
	switch parent := e.parents[reference].(type) {
	case *ast.ParenExpr, *ast.SliceExpr:
		escapes = e.referenceEscapes(parent.(ast.Expr))
	case *ast.BinaryExpr:
		escapes = false
	case *ast.RangeStmt:
		escapes = parent.X != reference
	case *ast.StarExpr:
		_, escapes = e.placeUse(parent)
	case *ast.IndexExpr:
		if parent.X == reference {
			_, escapes = e.placeUse(parent)
		}
	case *ast.SelectorExpr:
		if under[*types.Pointer](e.info.TypeOf(reference)) { // any other reference is itself the receiver
			_, escapes = e.memberUse(parent)
		}
	case *ast.CallExpr:
		escapes = e.isDeferred(parent) || parent.Fun != reference && e.argumentEscapes(parent, reference)
	case *ast.AssignStmt:
		if i := slices.Index(parent.Rhs, reference); i >= 0 && parent.Tok == token.DEFINE {
			v, isNew := e.info.Defs[parent.Lhs[i].(*ast.Ident)].(*types.Var)
			escapes = !isNew || e.leaks(v)
		}
	}
	return escapes
}

func (e *escapes) argumentEscapes(call *ast.CallExpr, arg ast.Expr) bool {
	i := slices.Index(call.Args, arg)
	if e.info.Types[call.Fun].IsType() {
		return !is(e.info.TypeOf(call), types.IsString)
	}
	switch callee := e.info.Uses[calleeName(call.Fun)].(type) {
	case *types.Builtin:
		isSpread := call.Ellipsis.IsValid() && i == 1
		return !isSpread && !slices.Contains([]string{"len", "cap", "copy", "clear"}, callee.Name())
	case *types.Func:
		sig := callee.Origin().Signature()
		isPacked := sig.Variadic() && i >= sig.Params().Len()-1 && !call.Ellipsis.IsValid()
		selector, _ := ast.Unparen(call.Fun).(*ast.SelectorExpr)
		isShifted := e.info.Selections[selector] != nil && e.info.Selections[selector].Kind() == types.MethodExpr
		return isPacked || isShifted || e.parameterLeaks(callee, sig.Params().At(i))
	}
	return true
}

func (e *escapes) parameterLeaks(fn *types.Func, param *types.Var) bool {
	decl := e.decls[fn.Origin()]
	if decl == nil || decl.Body == nil {
		return true
	}
	e.index(decl)
	return e.leaks(param)
}

// leaks reports whether the reference in a variable may outlive the variable.
func (e *escapes) leaks(v *types.Var) bool {
	if leaks, known := e.leaky[v]; known {
		return leaks
	}
	e.leaky[v] = true
	switch core(v.Type()).(type) {
	case *types.Pointer, *types.Slice, *types.Signature:
		e.leaky[v] = slices.ContainsFunc(e.uses[v], func(use *ast.Ident) bool {
			return e.referenceEscapes(use) || e.inEscapingClosure(use, v)
		})
	}
	return e.leaky[v]
}

// calleeName gives the name in f, p.f, x.f or f[T], or else nil.
func calleeName(fun ast.Expr) *ast.Ident {
	switch fun := ast.Unparen(fun).(type) {
	case *ast.Ident:
		return fun
	case *ast.SelectorExpr:
		return fun.Sel
	case *ast.IndexExpr:
		return calleeName(fun.X)
	case *ast.IndexListExpr:
		return calleeName(fun.X)
	}
	return nil
}
