package check

import (
	"math"
	"math/bits"
	"strings"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
)

// The plain routines of System that the checker knows something about.

// pureFunctions are the routines of System that may stand in a constant.
var pureFunctions = map[string]func(float64) float64{
	"sin": math.Sin, "cos": math.Cos, "arctan": math.Atan, "ln": logarithm, "int": math.Trunc,
	"exp":  exponential,
	"frac": func(x float64) float64 { return x - math.Trunc(x) },
}

// exponential gives the same bits in every build of the compiler, which math.Exp and math.Pow do not: on amd64 they
// are assembly that depends on the processor. The conversions keep Go from fusing a product with a sum.
func exponential(x float64) float64 {
	const ln2High, limit, terms = 0x1.62e42feep-1, 800, 14
	x = max(-limit, min(x, limit))
	k := math.RoundToEven(x / math.Ln2)
	high, low := x-float64(k*ln2High), float64(k*(math.Ln2-ln2High))
	r, tail := high-low, 1.0
	for n := float64(terms); n > 2; n-- {
		tail = 1 + float64(tail*r)/n
	}
	return math.Ldexp(1+(high+(float64(r*r*tail)/2-low)), int(k))
}

// logarithm scales a subnormal number first, since math.Log gets those wrong on amd64.
func logarithm(x float64) float64 {
	if x < 0x1p-1022 {
		return math.Log(x*0x1p64) - 64*math.Ln2
	}
	return math.Log(x)
}

// specialCall finishes the call of a plain routine of System.
func (c *checker) specialCall(call *sem.Call) sem.Expr {
	r := call.Routine
	if len(call.Args) == 0 {
		return c.checkIO(call, r.Has(ast.IOCheck))
	}
	first := call.Args[0]
	if (r.Name.Key == "int" || r.Name.Key == "frac") && c.isPrecise(first) {
		return c.preciseFunction(r.Name.Text, first)
	}
	if k, isConst := first.(*sem.Const); isConst && (c.flow == nil || !c.flow.inBody) && k.T.Kind == sem.Real && pureFunctions[r.Name.Key] != nil {
		return typing.RealConst(c.Extended, pureFunctions[r.Name.Key](k.Real))
	}
	if r.Name.Key == "frac" && spellsCurrency(first) {
		return c.fractionOfLiteral(call, first)
	}
	if product, isBinary := first.(*sem.Binary); isBinary && product.Op == token.Star && r.Name.Key == "exp" {
		// Pascal's way to write a power counts on the logarithm having more bits than a Double.
		if base := c.argumentOfLn(product.Y); base != nil {
			return c.callRuntime("rtPower", base, product.X)
		} else if base := c.argumentOfLn(product.X); base != nil {
			return c.callRuntime("rtPower", base, product.Y)
		}
	}
	if c.flow == nil || !c.flow.inBody {
		if folded := foldBits(call); folded != nil {
			return folded
		}
	}
	if offset, isConst := call.Args[len(call.Args)-1].(*sem.Const); isConst && r.Name.Key == "ptr" && isLiteralOrdinal(first) {
		return typing.OrdinalConst(c.Pointer, first.(*sem.Const).Int<<4+offset.Int)
	}
	if t := first.Type(); r.Name.Key == "setstring" && t.Kind == sem.LongString && !t.IsWide() {
		return c.callString("rtSetStringFrom"+call.Args[1].Type().Elem.Name, t, call.Args...)
	}
	if t := first.Type(); t.Kind == sem.File && t != c.UntypedFile && len(call.Args) == 2 && call.Args[1] == r.Sig.Params[1].Default {
		call = c.callRuntime("rt"+r.Name.Text+"Typed", first, c.SmallConst(t.Elem.Size))
	}
	return c.checkIO(call, r.Has(ast.IOCheck))
}

// argumentOfLn gives X of Ln(X), and otherwise nil.
func (c *checker) argumentOfLn(e sem.Expr) sem.Expr {
	if call, isCall := e.(*sem.Call); isCall && call.Routine != nil && call.Routine.Unit == c.system.Unit && call.Routine.Name.Key == "ln" {
		return call.Args[0]
	}
	return nil
}

// foldBits computes a rotation, a shift or a count of bits in a constant, or gives nil.
func foldBits(call *sem.Call) sem.Expr {
	k, isConst := call.Args[0].(*sem.Const)
	count, hasCount := call.Args[len(call.Args)-1].(*sem.Const)
	if !isConst || !hasCount || k.T.Kind != sem.Integer {
		return nil
	}
	width, by := 8*k.T.Size, int64(1)
	x := uint64(k.Int) << (64 - width) >> (64 - width)
	if len(call.Args) == 2 {
		by = count.Int & (width - 1)
	}
	var result int64
	switch name := call.Routine.Name.Key; {
	case strings.HasPrefix(name, "rol"):
		result = int64(x<<by | x>>(width-by))
	case strings.HasPrefix(name, "ror"):
		result = int64(x>>by | x<<(width-by))
	case strings.HasPrefix(name, "sar"):
		result = k.Int >> by
	case (strings.HasPrefix(name, "bsf") || strings.HasPrefix(name, "bsr")) && x == 0:
		result = math.MaxUint8
	case strings.HasPrefix(name, "bsf"):
		result = int64(bits.TrailingZeros64(x))
	case strings.HasPrefix(name, "bsr"):
		result = int64(bits.Len64(x) - 1)
	case name == "popcnt":
		result = int64(bits.OnesCount64(x))
	default:
		return nil
	}
	return typing.OrdinalConst(call.T, call.T.Wrap(result))
}
