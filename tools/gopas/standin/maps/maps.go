// Package maps stands in for the part of Go's whose results do not show the order of a map.
package maps

import "iter"

// Clone gives a shallow copy.
func Clone[M ~map[K]V, K comparable, V any](m M) M {
	if m == nil {
		return nil
	}
	clone := M{}
	Copy(clone, m)
	return clone
}

// Copy adds the entries of one map to another.
func Copy[To, From ~map[K]V, K comparable, V any](to To, from From) {
	for key, value := range from {
		to[key] = value
	}
}

// Keys gives the keys. The translator allows it only as the argument of slices.Sorted.
func Keys[M ~map[K]V, K comparable, V any](m M) iter.Seq[K] {
	return func(yield func(K) bool) {
		for key := range m {
			if !yield(key) {
				break
			}
		}
	}
}
