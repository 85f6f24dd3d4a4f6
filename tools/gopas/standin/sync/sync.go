// Package sync stands in for Go's, in a program with one thread.
package sync

// Mutex has nobody to keep out.
type Mutex struct{}

func (*Mutex) Lock()   {}
func (*Mutex) Unlock() {}

// Once runs one function, once.
type Once struct{ done bool }

func (o *Once) Do(f func()) {
	if !o.done {
		o.done = true
		f()
	}
}

// Pool keeps the last value that it was given.
type Pool struct {
	New  func() any
	kept any
}

func (p *Pool) Put(x any) { p.kept = x }

func (p *Pool) Get() (x any) {
	if x, p.kept = p.kept, nil; x == nil && p.New != nil {
		return p.New()
	}
	return x
}
