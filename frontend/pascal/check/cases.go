package check

import (
	"slices"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
)

// The case statement, over ordinals and over strings.

// caseLabel is one label of a case statement, for finding those that overlap.
type caseLabel struct {
	low, high sem.Number
	x         ast.Expr
}

func (c *checker) caseStatement(s *ast.Case) sem.Stmt {
	subject := c.expr(s.Subject)
	if subject.Type().Kind == sem.Variant {
		subject = c.convert(subject, c.LongInt, s.Subject.Pos())
	}
	t := subject.Type()
	if t.IsString() {
		return c.stringCase(s, subject)
	}
	if t.Kind == sem.Boolean {
		subject, t = c.toBoolean(subject, c.Boolean), c.Boolean
	}
	if !t.IsOrdinal() && !isBad(subject) {
		t = c.typeErrorf(s.Subject.Pos(), "expected an ordinal or a string, found %s", t)
	}
	result := &sem.Case{At: c.at(), Subject: subject}
	var labels []caseLabel
	for _, arm := range s.Arms {
		var ranges [][2]int64
		for _, x := range arm.Labels {
			low, high := c.caseBounds(x, t.Root())
			if isBad(low, high) || !t.IsOrdinal() {
				continue
			}
			if high.Number().Less(low.Number()) {
				c.errorf(x.Pos(), "the upper bound is below the lower")
			}
			labels = append(labels, caseLabel{low.Number(), high.Number(), x})
			ranges = append(ranges, [2]int64{low.Int, high.Int})
		}
		result.Arms = append(result.Arms, sem.Arm{Ranges: ranges, Body: c.statement(arm.Body)})
	}
	slices.SortStableFunc(labels, func(a, b caseLabel) int { return typing.CompareNumbers(a.low, b.low) })
	for i := 1; i < len(labels); i++ {
		if !labels[i-1].high.Less(labels[i].low) {
			c.errorf(max(labels[i-1].x.Pos(), labels[i].x.Pos()), "this case is already covered")
		}
	}
	result.Else = c.compound(s.Else)
	return result
}

// compound checks a part of a statement that may be absent.
func (c *checker) compound(s *ast.Compound) sem.Stmt {
	if s == nil {
		return nil
	}
	return c.statement(s)
}

func (c *checker) caseBounds(x ast.Expr, t *sem.Type) (low, high *sem.Const) {
	if r, isRange := x.(*ast.Range); isRange {
		low = c.caseBound(r.Low, t)
		return low, c.caseBound(r.High, t)
	}
	low = c.caseBound(x, t)
	return low, low
}

// caseBound lets an integer label be out of range with a warning, even in mode delphi.
func (c *checker) caseBound(x ast.Expr, t *sem.Type) *sem.Const {
	if t.Kind != sem.Integer || !c.has(dialect.Delphi) {
		return c.constOf(x, t)
	}
	k := c.constValue(x)
	lenient, switches := *c, *c.switches
	switches.Set(dialect.Delphi, false)
	lenient.switches = &switches
	if converted, isConst := lenient.convert(k, t, x.Pos()).(*sem.Const); isConst {
		return converted
	}
	return k
}

// stringCase becomes a chain of comparisons.
func (c *checker) stringCase(s *ast.Case, subject sem.Expr) sem.Stmt {
	steps := c.steps()
	subject = steps.once(subject)
	var seen [][2]*sem.Const
	first := &sem.If{}
	last := first
	for _, arm := range s.Arms {
		matches := sem.Expr(c.BooleanConst(false))
		for _, x := range arm.Labels {
			low, high := c.caseBounds(x, c.LongStringOf(subject.Type()))
			if isBad(low, high) {
				continue
			}
			overlaps := func(old [2]*sem.Const) bool {
				return typing.CompareTexts(low, old[1]) <= 0 && typing.CompareTexts(old[0], high) <= 0
			}
			if slices.ContainsFunc(seen, overlaps) || typing.CompareTexts(low, high) > 0 {
				c.errorf(x.Pos(), "this case is empty or already covered")
			}
			seen = append(seen, [2]*sem.Const{low, high})
			c.limitList(len(seen), x.Pos(), "labels in this string case")
			test := c.compareStrings(token.Equal, subject, low)
			if low != high {
				test = c.binary(token.And, c.compareStrings(token.GreaterEqual, subject, low), c.compareStrings(token.LessEqual, subject, high), x.Pos())
			}
			matches = c.binary(token.Or, matches, test, x.Pos())
		}
		next := &sem.If{At: c.at(), Cond: matches, Then: c.statement(arm.Body)}
		last.Else, last = next, next
	}
	last.Else = c.compound(s.Else)
	steps.add(first.Else)
	// The subject may lie in a temporary, which must outlast the comparisons.
	return c.eval(steps.yield(nil))
}
