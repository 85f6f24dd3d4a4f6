// The collector keeps all that is reachable and frees the rest, and the stack is large.
package main

import (
	"fmt"
	"strings"
)

type tree struct {
	left, right *tree
	label       string
}

type record struct {
	padding [40]int
	field   int
}

var (
	static  = []struct{ held *tree }{{}}
	byLabel = map[string]any{}
)

func grow(depth int) *tree {
	if depth == 0 {
		return nil
	}
	return &tree{grow(depth - 1), grow(depth - 1), strings.Repeat("x", depth)}
}

func (t *tree) weight() int {
	if t == nil {
		return 0
	}
	return t.left.weight() + len(t.label) + strings.Count(t.label, "x") + t.right.weight()
}

func descend(depth int) int {
	if depth == 0 {
		return 0
	}
	var frame [8]int
	frame[depth%8] = descend(depth-1) + 1
	return frame[depth%8]
}

func main() {
	static[0].held = grow(8)
	inside := &(&record{field: 42}).field
	tail := append(make([]*tree, 50_000), grow(5))[50_000:]
	captured := grow(6)
	weigh := []func() int{func() int { return captured.weight() }}
	defer func(t *tree) { fmt.Println(t.weight()) }(grow(7))

	// Three gigabytes in all, which is more than the test allows at once.
	total := 0
	for i := range 1500 {
		garbage := make([]byte, 2<<20+i)
		total += int(garbage[len(garbage)-1]) + grow(7).weight() + len(make([]int, i))
		garbage[len(garbage)-1], garbage[i] = 1, 1
		byLabel[fmt.Sprint(i%100)] = *grow(3)
	}
	kept := byLabel["17"].(tree)
	fmt.Println(total, static[0].held.weight(), *inside, tail[0].weight(), weigh[0](), kept.weight(), descend(300_000))
}
