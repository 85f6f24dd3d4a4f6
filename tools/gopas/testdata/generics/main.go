// Generic functions and types.
package main

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
)

type (
	stack[T any]              struct{ items []T }
	pair[K comparable, V any] struct {
		key   K
		value V
	}
	link[T any] struct {
		value T
		next  *link[T]
	}
	sizer             interface{ size() int }
	source[T any]     interface{ pop() (T, bool) }
	names             struct{ stack[string] }
	id                uint8
	set[T comparable] = map[T]bool
)

func (s *stack[T]) push(items ...T) { s.items = append(s.items, items...) }
func (s stack[_]) size() int        { return len(s.items) }

func (s *stack[E]) pop() (top E, found bool) {
	if len(s.items) > 0 {
		top, s.items, found = s.items[len(s.items)-1], s.items[:len(s.items)-1], true
	}
	return
}

func (l *link[T]) all() iter.Seq[T] {
	return func(yield func(T) bool) {
		for ; l != nil && yield(l.value); l = l.next {
		}
	}
}

func (n id) size() int { return int(n) }
func (n *id) grow()    { *n += 200 }

func mapped[A, B any](list []A, f func(A) B) (out []B) {
	for _, a := range list {
		out = append(out, f(a))
	}
	return out
}

func total[S sizer](list ...S) (sum int) {
	for _, s := range list {
		size := s.size
		sum += size() + S.size(s)
	}
	return sum
}

func grown[T any, P interface {
	*T
	grow()
}](x T) T {
	P(&x).grow()
	return x
}

func kind[T any](x any) string {
	switch x.(type) {
	case T:
		return "T"
	case int:
		return "int"
	case []T, pair[string, T]:
		return "made of T"
	}
	return "other"
}

func drain[T any](from source[T]) (n int) {
	for _, found := from.pop(); found; _, found = from.pop() {
		n++
	}
	return n
}

func distinct[T comparable](list ...T) int {
	seen := set[T]{}
	for _, x := range list {
		seen[x] = true
	}
	return len(seen)
}

func main() {
	var n names
	n.push("a", "b", "c")
	fmt.Println(n.pop())
	fmt.Println(total(n), total[sizer](id(3), &n), total(id(1), id(2)), grown(id(100)), drain[string](&n))
	fmt.Println(mapped(mapped([]int{1, 22}, strconv.Itoa), func(s string) id { return id(len(s)) })[1])
	fmt.Println(kind[int](1), kind[id](1), kind[id]([]id{}), kind[bool](pair[string, bool]{}), kind[sizer](id(1)), kind[id](""))
	fmt.Println(distinct(pair[id, string]{1, "a"}, pair[id, string]{1, "a"}), distinct[any](1, id(1), 1))
	list := &link[float64]{2.5, &link[float64]{value: 1}}
	sorted, compare := slices.SortedFunc(list.all(), cmp.Compare), cmp.Compare[string]
	fmt.Println(sorted[0], sorted[1], compare("a", "b"), cmp.Or("", "x"))
}
