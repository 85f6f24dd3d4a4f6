// Each marked line must be refused, with a message that has the marked text. A refusal ends its function.
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
	"sort"
)

type point struct{ x int }

func errorf(format string, args ...any) string { return fmt.Sprintf(format, args...) }

func catch() { recover() }

func local[T any]() {
	type cell struct{ value T } // refused: type declared in a generic function
}

func main() {
	m := map[int]int{}
	for _, f := range []func(){
		goroutine, channel, complexNumber, builtinPrint, typeVerb, composite, precision, indirectRecover, literalRecover,
		deferInLoop, reflectiveSort, reflectiveWrite, pull, power, local[int],
	} {
		f()
	}
	keys(m)
	for range m { // refused: ranging over a map
	}
}

func keys(m map[int]int) []int { return slices.Collect(maps.Keys(m)) } // refused: the order of a map

func goroutine()       { go main() }                                          // refused: goroutines
func channel()         { _ = make(chan int) }                                 // refused: channels
func complexNumber()   { c := 1i; _ = c }                                     // refused: the type complex128
func builtinPrint()    { print(1) }                                           // refused: print is outside
func typeVerb()        { errorf("%T", 1) }                                    // refused: the directive %T
func composite()       { errorf("%v", point{}) }                              // refused: formatting a main.point
func precision()       { fmt.Printf("%.2f", 1.0) }                            // refused: the directive %.
func indirectRecover() { defer func() { catch() }() }                         // refused: catch calls recover
func literalRecover()  { func() { recover() }() }                             // refused: calls recover
func reflectiveSort()  { sort.Slice([]int{}, nil) }                           // refused: reaches library code
func reflectiveWrite() { binary.Write(&bytes.Buffer{}, binary.BigEndian, 1) } // refused: reaches library code
func power()           { math.Pow(2, 0.3) }                                   // refused: math.Exp is outside
func pull()            { iter.Pull(slices.Values([]int{})) }                  // refused: reaches library code

func deferInLoop() {
	for range slices.Values([]int{}) {
		defer main() // refused: defer in a loop over a function
	}
}
