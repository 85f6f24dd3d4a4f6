// Strings, slices, arrays, structs, maps and package-level tables.
package main

import (
	"fmt"
	"maps"
	"slices"
)

type point struct{ x, y int8 }

type shape struct {
	name    string
	corners [2]point
	weight  float64
	next    *shape
	tag     any
	_       int
}

type tree struct {
	children []tree
	byName   map[string]*tree
}

type op uint8

var (
	opNames = [...]string{2: "two", "it's\n\x00\xff", 0: "z"}
	table   = []struct {
		name  string
		codes []op
		at    point
		big   uint64
		link  *tree
	}{{name: "a", codes: []op{1, 2}, big: 1<<64 - 1}, 2: {at: point{y: -1}, codes: []op{}}}
	shapes   = []*shape{{name: "s", weight: 1.5}, nil}
	handlers = map[op]func(int) int{1: func(n int) int { return n + len(opNames) }}
	sets     = map[point][]string{{1, 2}: {"a", "b"}, {3, 4}: nil}
)

func sequences() {
	text := "héllo" + opNames[3]
	bytes, runes := []byte(text), []rune(text)
	bytes[0] = 'j'
	fmt.Printf("%q %q %q %d %q %d\n", text, string(bytes[:3]), string(runes[1:]), len(runes), string(rune(0xD800)), text[1:][0])
	fmt.Println(text < "i", "a" < text[:0], text[:1] == "h", text != "", min(text, "abc"), "ab" <= "abc"[:len(runes)%3], "\xff" > text)

	var none []int
	s := make([]int, 2, 10)
	t := append(s, 1, 2, 3)
	u := t[1:3:3]
	u = append(u, 9)
	u[0] = 8
	fmt.Println(none == nil, none[:0] == nil, s[:0] == nil, []int{} == nil, append(none, none...) == nil, t[1], t[3], s[:5][4], cap(t[2:]))
	fmt.Println(copy(t[1:], t), t[3], copy(bytes, "xy"), string(append(bytes[:2], "z"...)))
	clear(t[3:])
	array := [3]int(t[1:])
	view := (*[2]int)(t)
	view[1], array[0] = 6, 7
	fmt.Println(t[1], t[3], array[0], len(view), view[:][1], *new(4))

	grid := [2][3]int{{1}, {2: 5}}
	other := grid
	other[1][2]++
	fmt.Println(grid[1][2], other[1][2], grid == other, grid[0] == other[0], len([0]int{}), struct{}{} == struct{}{})
}

func structs() {
	a := shape{name: "a", corners: [2]point{{1, 2}, {3, 4}}, tag: point{5, 6}}
	b := a
	fmt.Println(a == b, a.tag == point{5, 6}, a.tag != 3, a.next == nil)
	b.corners[1].y++
	corner := &a.corners[1]
	fmt.Println(a == b, *corner == point{3, 4})
	corner.y++
	fmt.Println(a == b)
	root := tree{children: []tree{{}, {byName: map[string]*tree{"x": {}}}}}
	fmt.Println(root.children[1].byName["x"] != nil, root.byName["x"] == nil)
	type named struct {
		x, y int8 `tag:"t"`
	}
	fmt.Println(point(named{1, 2}).y)
}

func tables() {
	var none map[string]int
	_, found := none["x"]
	delete(none, "x")
	fmt.Println(len(none), found, maps.Clone(none) == nil)

	numbers, seed := map[uint32]int{}, uint32(1)
	for i := range 20000 {
		seed = seed*1664525 + 1013904223
		if key := seed >> 22; i%3 == 0 {
			delete(numbers, key)
		} else {
			numbers[key] += i
		}
	}
	clone, sum := maps.Clone(numbers), 0
	clear(numbers)
	for _, key := range slices.Sorted(maps.Keys(clone)) {
		sum = sum*7 + clone[key] + numbers[key]
	}
	fmt.Println(len(numbers), len(clone), sum)

	zero := 0.0
	mixed := map[any]string{1: "int", "1": "string", point{1, 1}: "point", shapes[0]: "pointer", nil: "nil", zero: "zero"}
	fmt.Println(mixed[1], mixed[fmt.Sprint(1)], mixed[point{1, 1}], mixed[shapes[0]], mixed[nil], mixed[int8(1)], mixed[-zero])
	sets[point{1, 2}] = append(sets[point{1, 2}], "c")
	list, found := sets[point{3, 4}]
	fmt.Println(len(sets[point{1, 2}]), list == nil, found, map[shape]struct{}{{name: "a"}: {}}[shape{}] == struct{}{})
	table[0].codes[1]++
	fmt.Println(len(table), table[0].codes[1], table[0].big, table[1].codes == nil, table[2].codes == nil, table[2].at.y)
	fmt.Println(opNames[0], opNames[1], handlers[1](1), handlers[2] == nil, shapes[0].weight)
}

func main() {
	sequences()
	structs()
	tables()
}
