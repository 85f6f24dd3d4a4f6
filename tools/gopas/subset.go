package gopas

import (
	"go/ast"
	"go/constant"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

// These are the rules against code that could be translated, but would not do what Go does.

func (r *routine) isCallOf(node ast.Node, fullName string) bool {
	if call, isCall := node.(*ast.CallExpr); isCall {
		fn, isStatic := r.info.Uses[calleeName(call.Fun)].(*types.Func)
		return isStatic && fn.FullName() == fullName
	}
	return false
}

// checkReference checks the use of a function, in a call or as a value.
func (r *routine) checkReference(fun ast.Expr, fn *types.Func) {
	parents := r.escapes.parents
	if fn.FullName() == "maps.Keys" && !r.isCallOf(parents[parents[fun]], "slices.Sorted") {
		refuse(fun.Pos(), "the order of a map is outside the subset: pass maps.Keys straight to slices.Sorted")
	}
	if fn.FullName() == "math.Exp" {
		refuse(fun.Pos(), "math.Exp is outside the subset: in Go its last bit depends on the processor")
	}
	decl := r.decls[fn.Origin()]
	if _, isDeferred := parents[parents[fun]].(*ast.DeferStmt); isDeferred || decl == nil || decl.Body == nil {
		return
	}
	if contains(decl.Body, r.isRecover) {
		refuse(fun.Pos(), "%s calls recover, so the subset lets it only be deferred", fn.Name())
	}
}

func (r *routine) isRecover(node ast.Node) bool {
	call, isCall := node.(*ast.CallExpr)
	return isCall && r.builtinOf(call) != nil && r.builtinOf(call).Name() == "recover"
}

func (r *routine) checkLiteral(e *ast.FuncLit) {
	parents := r.escapes.parents
	if _, isDeferred := parents[parents[e]].(*ast.DeferStmt); !isDeferred && contains(e.Body, r.isRecover) {
		refuse(e.Pos(), "this function calls recover, so the subset lets it only be deferred")
	}
}

var directive = regexp.MustCompile(`%[-+#0]*(\*|[0-9]*)(.?)`)

// checkCall checks the arguments of fmt's functions, and of ours that take a format and "...any" as they do.
func (r *routine) checkCall(e *ast.CallExpr) {
	sig := r.typeOf(e.Fun).Underlying().(*types.Signature)
	last := sig.Params().Len() - 1
	takesAny := sig.Variadic() && types.Identical(elemOf(sig.Params().At(last).Type()), anyType)
	if !takesAny || !r.isOurs(e.Pos()) || len(e.Args) < last {
		return
	}
	hasFormat := last > 0 && sig.Params().At(last-1).Name() == "format"
	if fn := r.info.Uses[calleeName(e.Fun)]; !hasFormat && (fn == nil || fn.Pkg().Path() != "fmt") {
		return
	}
	if format := e.Args[max(last-1, 0):]; hasFormat && r.info.Types[format[0]].Value != nil {
		for _, match := range directive.FindAllStringSubmatch(constant.StringVal(r.info.Types[format[0]].Value), -1) {
			if match[2] == "" || !strings.Contains("%bcdoqstvwxX", match[2]) || strings.Contains(match[0], "#v") {
				refuse(format[0].Pos(), "the directive %s is outside the subset", match[0])
			}
		}
	}
	for _, arg := range e.Args[last:] {
		if typ := r.typeOf(arg); !e.Ellipsis.IsValid() && !isPrintable(typ) {
			refuse(arg.Pos(), "formatting a %s is outside the subset: give it a String method", typ)
		}
	}
}

func isPrintable(typ types.Type) bool {
	if tuple, isTuple := typ.(*types.Tuple); isTuple {
		results := slices.Collect(tuple.Variables())
		return !slices.ContainsFunc(results, func(v *types.Var) bool { return !isPrintable(v.Type()) })
	}
	methods := types.NewMethodSet(typ)
	return under[*types.Basic](typ) || types.IsInterface(typ) ||
		methods.Lookup(nil, "String") != nil || methods.Lookup(nil, "Error") != nil
}
