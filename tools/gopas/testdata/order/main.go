// The order of evaluation, also where only Go's compiler settles it.
package main

import "fmt"

type parser struct {
	pos   int
	items []int
	text  string
	inner *parser
	boxed any
}

type node struct{ pos, kind int }

func (p *parser) next() int {
	p.pos++
	p.items = append([]int{p.pos * 10}, p.items...)
	p.text += "x"
	p.boxed = p.pos
	return p.pos
}

func (p *parser) both() (int, int)     { return p.pos, p.next() }
func (p *parser) replace() int         { p.inner = &parser{pos: p.next()}; return -1 }
func (p parser) before(n int) [2]int   { return [2]int{p.pos, n} }
func pair(a, b int) string             { return fmt.Sprint(a, b) }
func first(n node, _ int) int          { return n.pos }
func size(s []int, _ int) int          { return len(s) }
func trace(name string, n int) int     { fmt.Print(name); return n }
func test(name string, b bool) bool    { fmt.Print(name); return b }
func flag(b bool, _ int) bool          { return b }
func bytes(b []byte, _ int) int        { return len(b) }
func spread() (int, int)               { return trace("s", 1), trace("t", 2) }
func pointed(n *node, _ int) int       { return n.pos }
func swapped(n node) (result node)     { result.pos = n.kind; result.kind = n.pos; return }
func changed(n node, p *node) node     { p.pos = 99; return n }
func copied(a [3]int, p *[3]int) int   { p[0] = 99; return a[0] }
func sliced(s []int, p *[]int) int     { *p = nil; return len(s) }
func stringed(s string, p *string) int { *p = ""; return len(s) }

func reads() {
	p := &parser{inner: &parser{}}
	n := node{p.pos, p.next()}
	fmt.Println(n.pos, n.kind)
	fmt.Println(pair(p.pos, p.next()), p.pos+p.next(), p.next()+p.pos)
	fmt.Println(p.both())
	fmt.Println(first(node{pos: p.pos}, p.next()))
	fmt.Println(pointed(&node{pos: p.pos}, p.next()))
	fmt.Println(pair(len(p.items), p.next()))
	fmt.Println(pair(p.items[0], p.next()))
	fmt.Println(pair(min(p.pos, 1000), p.next()))
	fmt.Println(pair(p.boxed.(int), p.next()))
	fmt.Println(size(p.items, p.next()))
	fmt.Println(size(p.items[:], p.next()))
	fmt.Println(bytes([]byte(p.text), p.next()))
	fmt.Println(flag(p.pos%2 == 0, p.next()))
	fmt.Println(flag(p.pos%2 == 0 && p.pos > 0, p.next()))
	fmt.Println(p.text + fmt.Sprint(p.next()))
	fmt.Println(p.before(p.next())[0])
	fmt.Println(p.pos, p.text, p.next())
	m := map[int]int{}
	m[p.pos] = p.next()
	fmt.Println(m[p.pos], pair(m[p.pos], p.next()))
}

func writes() {
	p := &parser{inner: &parser{}, items: []int{0}}
	p.pos += p.next()
	p.items[0] = p.next()
	p.items = append(p.items, p.next())
	p.inner.pos = p.replace()
	fmt.Println(p.pos, len(p.items), p.items[0], p.items[2], p.inner.pos)

	i, s := 0, []int{1, 2, 3}
	i, s[i] = 2, 7
	s[0], s[i] = s[i], s[0]
	s = append(s[:0], s[2], s[1], s[0])
	old := p
	p, p.pos = p.inner, 55
	fmt.Println(i, s[0], s[1], s[2], old.pos, p.pos)

	n, a, text := node{1, 2}, [3]int{1, 2, 3}, "text"
	n = node{n.kind, n.pos}
	n = swapped(n)
	fmt.Println(n.pos, n.kind)
	fmt.Println(changed(n, &n).pos, copied(a, &a), sliced(s, &s), stringed(text, &text))
}

func calls() {
	s, m := []int{0, 0, 0}, map[int]int{}
	s[trace("a", 1)], m[trace("b", 2)] = trace("c", 3), trace("d", 4)
	s[trace("e", 1)] += trace("f", 1) * trace("g", 2)
	m[trace("h", 2)]++
	_ = pair(trace("i", 1), trace("j", 2)) + pair(spread())
	_ = test("k", false) && test("l", true) || test("m", true) && pair(trace("n", 1), 2) != ""
	_ = node{kind: trace("o", 1), pos: trace("p", 2)}
	_ = s[trace("q", 0):trace("r", 1)]
	switch trace("u", 2) {
	case trace("v", 1), trace("w", 2), trace("x", 3):
	case trace("y", 4):
	}
	fmt.Println(s[1], m[2])
}

func main() {
	reads()
	writes()
	calls()
}
