package check

import (
	"slices"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
)

// A routine with the directive overload stands beside the intrinsic of its name.

// overloadedIntrinsic finds the intrinsic that the search for overloads comes to in the end, or gives nil.
func (c *checker) overloadedIntrinsic(routines []*sem.Routine, key string) *intrinsic {
	outermost := routines[len(routines)-1]
	for _, r := range routines {
		if r.Unit == outermost.Unit && r.Outer == outermost.Outer && r.Has(ast.Overload) {
			builtin, _ := c.system.symbols.Lookup(key).(*intrinsic)
			return builtin
		}
	}
	return nil
}

// checkedSyntax is an argument that has been checked before an intrinsic gets it.
type checkedSyntax struct {
	ast.Expr
	operand sem.Expr
}

func (c *checker) callBesideIntrinsic(set *routineOperand, x *ast.Call) sem.Expr {
	builtin := &intrinsicOperand{intrinsic: set.builtin}
	if slices.ContainsFunc(x.Args, hasWidth) {
		return c.callIntrinsic(builtin, x.Args, x.Pos())
	}
	checked := make([]ast.Expr, len(x.Args))
	for i, arg := range x.Args {
		checked[i] = &checkedSyntax{arg, c.operand(arg)}
	}
	args, forms := c.callArguments(checked), c.formsOf(set.builtin)
	if best := c.bestOverload(slices.Concat(set.routines, forms), args); best == nil || slices.Contains(forms, best) {
		return c.callIntrinsic(builtin, checked, x.Pos())
	}
	return c.callRoutine(set, args)
}

func hasWidth(x ast.Expr) bool {
	_, has := x.(*ast.Formatted)
	return has
}

// formsOf gives the headings under which an intrinsic competes with the user's routines, as in fpc.
// One without any takes the calls that no routine does.
func (c *checker) formsOf(builtin *intrinsic) (forms []*sem.Routine) {
	var types []*sem.Type
	switch builtin.name {
	case "Abs":
		types = []*sem.Type{c.LongInt, c.Int64, c.Extended}
	case "Sqr":
		types = []*sem.Type{c.LongInt, c.Int64, c.QWord, c.Extended}
	case "Sqrt", "Trunc", "Round":
		types = []*sem.Type{c.Extended}
	case "Odd":
		types = []*sem.Type{c.LongInt, c.LongWord, c.Int64, c.QWord}
	case "Hi", "Lo":
		types = c.Integers[1:]
	case "Swap":
		types = c.Integers[2:]
	case "Chr":
		types = []*sem.Type{c.Byte}
	}
	for _, t := range types {
		forms = append(forms, &sem.Routine{Declared: builtin.Declared, Sig: &sem.Signature{Params: []*sem.Param{{Type: t}}}})
	}
	return forms
}
