// Methods, embedding, interfaces and type switches.
package main

import (
	"errors"
	"fmt"
)

type (
	namer  interface{ Name() string }
	animal interface {
		namer
		Feed(amounts ...int) (total int, full bool)
	}
	base struct {
		name string
		fed  int
	}
	dog struct {
		legs int
		base
	}
	kennel  struct{ *dog }
	wrapped struct{ namer }
	level   int8
	list    []string
	action  func() string
)

func (b base) Name() string { b.fed = -1; return b.name }

func (b *base) Feed(amounts ...int) (int, bool) {
	for _, amount := range amounts {
		b.fed += amount
	}
	return b.fed, amounts == nil
}

func (l level) Name() string   { return fmt.Sprintf("level %d", l) }
func (l level) String() string { return "<" + l.Name() + ">" }
func (l *level) raise()        { *l++ }
func (l list) Name() string    { return l[0] }
func (a action) Name() string  { return a() }

func describe(x any) string {
	switch x := x.(type) {
	case nil:
		return "nil"
	case level, string:
		return fmt.Sprint("either ", x)
	case animal:
		return fmt.Sprint(x.Feed(1))
	case list:
		return x[1]
	case namer:
		return x.Name()
	case error:
		return x.Error()
	}
	return "unknown"
}

func main() {
	d := dog{4, base{name: "rex"}}
	namers := []namer{d, &d, kennel{&d}, wrapped{level(2)}, level(3), list{"a", "b"}, action(d.Name), &wrapped{d.base}}
	d.name = "max"
	for _, n := range namers {
		a, isAnimal := n.(animal)
		l, isLevel := n.(level)
		fmt.Println(n.Name(), describe(n), a == nil, isAnimal, l, isLevel, n == level(3))
	}
	var none *dog
	var held namer = none
	fmt.Println(describe(nil), describe("s"), describe(1.5), describe(errors.New("e")), held == nil, held.(*dog) == nil)

	feed, viaInterface := d.Feed, animal(&d).Feed
	feed(10, 20)
	fmt.Println(viaInterface([]int{1, 2}...))
	fmt.Println((*dog).Feed(&d))
	byName := namer.Name
	fmt.Println(byName(d), dog.Name(d), (*base).Name(&d.base), namers[1] == animal(&d))

	levels := []level{1, 2}
	levels[1].raise()
	switch any(levels[1]).(type) {
	case int8:
		fmt.Println("int8")
	default:
		fmt.Printf("%v %d %s\n", levels[1], levels[1], levels[0])
	}
}
