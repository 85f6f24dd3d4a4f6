// Closures, and which variables may stay on the stack. The calls of scribble overwrite dead frames.
package main

import (
	"fmt"
	"slices"
)

type box struct {
	n     int
	cells [2]int
}

type cells []int

var kept []*int

func (c cells) keep() { keep(&c[0]) }

func keepCells(c cells) { c.keep() }

func keepAny[P interface {
	*box
	keep()
}](p P) {
	p.keep()
}

func (b *box) add(n int)     { b.n += n }
func (b *box) keep()         { keep(&b.cells[1]) }
func (b *box) self() *box    { return b }
func (b *box) later() func() { return func() { b.n++ } }
func keep(p *int)            { kept = append(kept, p) }
func keepAll(list ...*int)   { kept = append(kept, list...) }
func keepFirst(s []int)      { keep(&s[:1][0]) }
func apply(f func())         { f() }
func same[T any](x T) T      { return x }

func keepDeep(p *int, depth int) {
	if depth == 0 {
		keep(p)
	} else {
		keepDeep(p, depth-1)
	}
}

func scribble(depth int) int {
	var junk [64]int
	for i := range junk {
		junk[i] = -depth
	}
	if depth > 0 {
		return scribble(depth-1) + junk[depth]
	}
	return 0
}

func escape(param int) {
	a, b, c, d, e, f, g := box{cells: [2]int{0, 1}}, box{n: 2}, 3, [1]int{4}, 5, 6, 7
	a.keep()
	keep(&b.self().n)
	keepAll(&c)
	keepFirst(d[:])
	alias := &e
	keepDeep(alias, 2)
	apply(func() { keep(&f) })
	keep(same(&g))
	keep(&param)
	h, i := [1]int{9}, box{cells: [2]int{0, 10}}
	keepCells(h[:])
	keepAny(&i)
}

func counter() (next func() int, add func(int)) {
	n, b := 0, box{}
	bump := func() { n++ }
	return func() int { bump(); return n + b.n }, b.add
}

func stays() int {
	b, own, total := box{}, box{}, 0
	own.add(1)
	b.add(2)
	add := func(n int) { total += n }
	apply(func() { add(b.n); b.later()() })
	for n := range slices.Values([]int{1, 2}) {
		add(n)
	}
	return total + b.n + own.n
}

func perIteration() (list []func() int) {
	for i := 0; i < 6; i++ {
		list = append(list, func() int { i += 10; return i })
		i++
	}
	for i, x := range []int{7, 8} {
		list = append(list, func() int { return i + x })
	}
	for x := range slices.Values([]int{20, 30}) {
		list = append(list, func() int { x++; return x + len(list) })
	}
	return list
}

func main() {
	escape(8)
	next, add := counter()
	scribble(5)
	for _, p := range kept {
		fmt.Print(*p, " ")
	}
	next()
	add(100)
	fmt.Println(next(), stays())
	for _, f := range perIteration() {
		fmt.Print(f(), f(), ",")
	}
	var fib func(int) int
	fib = func(n int) int {
		if n < 2 {
			return n
		}
		return fib(n-1) + fib(n-2)
	}
	named := scribble
	fmt.Println(fib(15), named(2), func(a int) func(int) int { return func(b int) int { return a - b } }(5)(3))
}
