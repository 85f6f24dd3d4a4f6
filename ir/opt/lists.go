package opt

import "pxx/ir"

// lists holds many short lists in two buffers. A list is walked from its
// newest item, by positions that are never 0.
type lists[T any] struct {
	heads []int32
	links []link[T]
}

type link[T any] struct {
	item T
	next int32
}

// reset makes n empty lists.
func (l *lists[T]) reset(n int) {
	l.heads = ir.Resize(l.heads, n)
	l.links = ir.Resize(l.links, 1)
}

func (l *lists[T]) push(list int, item T) {
	l.links = ir.Push(l.links, link[T]{item, l.heads[list]})
	l.heads[list] = int32(len(l.links) - 1)
}

func (l *lists[T]) first(list int) int32 { return l.heads[list] }
func (l *lists[T]) next(i int32) int32   { return l.links[i].next }
func (l *lists[T]) item(i int32) T       { return l.links[i].item }

func (l *lists[T]) appendTo(items []T, list int) []T {
	for i := l.first(list); i != 0; i = l.next(i) {
		items = append(items, l.item(i))
	}
	return items
}
