// Package globals changes package-level variables in each way that the test must notice.
package globals

import "sync"

var (
	assigned, counted int
	element, table    [2]int
	field             struct{ x int }
	deleted           map[int]int
	lock              sync.Mutex
)

func change() {
	local := table
	local[0] = table[1]
	assigned = local[0]
	counted++
	element[0] = 1
	field.x = 1
	delete(deleted, 0)
	lock.Lock()
}
