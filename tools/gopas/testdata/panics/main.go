// defer, panic and recover. The program ends in a panic.
package main

import (
	"errors"
	"fmt"
)

type abort struct{ code int }

type counter struct{ n int }

func (c counter) show() { fmt.Println("counter", c.n) }

func blame(stage *string, name string) {
	if cause := recover(); cause != nil {
		panic(fmt.Sprintf("%s in %s: %v", name, *stage, cause))
	}
}

func attempt(job func()) (outcome string) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case abort:
			outcome = fmt.Sprint("abort ", cause.code)
		case error:
			outcome = "error"
		default:
			outcome = fmt.Sprint(cause)
		}
	}()
	job()
	return "fine"
}

func order() (n int) {
	c, m := counter{1}, map[int]int{1: 1}
	defer func() { fmt.Println(len(m)) }()
	defer delete(m, 1)
	defer c.show()
	for i := range 3 {
		defer fmt.Println("deferred", i, c.n)
		defer func(by int) { n = n*by + i }(10)
		c.n++
	}
	return 7
}

func unnamed(fail bool) (int, string) {
	progress := 0
	defer func() { fmt.Println(progress, recover()) }()
	for progress < 5 {
		if progress++; fail && progress == 3 {
			panic("stop")
		}
	}
	return progress, "done"
}

func swap() (a, b int) {
	defer func() {}()
	a, b = 1, 2
	return b, a
}

func main() {
	fmt.Println(order())
	fmt.Println(unnamed(false))
	fmt.Println(unnamed(true))
	fmt.Println(swap())
	var none *counter
	var list []int
	var nothing any
	var table map[int]int
	for _, job := range []func(){
		func() {},
		func() { panic(abort{3}) },
		func() { panic(errors.New("e")) },
		func() {
			stage := "early"
			defer blame(&stage, "job")
			stage = "late"
			panic("first")
		},
		func() {
			defer func() { fmt.Println("inner:", attempt(func() {}), attempt(func() { panic(1) })) }()
			defer panic("second")
			panic("first")
		},
		func() { none.n++ },
		func() { list[0]++ },
		func() { list = list[1:] },
		func() { fmt.Println(1 / len(list)) },
		func() { fmt.Println(nothing.(int)) },
		func() { table[1] = 1 },
		func() { fmt.Println(any(list) == any(list)) },
	} {
		fmt.Println(attempt(job))
	}
	defer fmt.Println("last")
	panic("uncaught")
}
