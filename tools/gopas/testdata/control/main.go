// Statements, names and the order of initialisation.
package main

import (
	"fmt"
	"iter"
	"slices"
)

var (
	late        = early + note("late")
	early       = note("early")
	_           = note("blank")
	left, right = two()
)

func note(name string) int { fmt.Println(name); return len(name) }
func two() (int, string)   { return note("two"), "second" }
func init()                { note("first init") }
func init()                { note("second init") }

func classify(n int) (text string) {
	switch n {
	case 0:
		text += "zero "
		fallthrough
	default:
		text += "other "
		fallthrough
	case 1, 2:
		if n == 2 {
			break
		}
		text += "small "
	case -5:
	}
	switch m := n * 2; {
	case m < 0:
		return text + "negative"
	case len(fmt.Sprint(m)) > 1:
		text += "long"
	}
	switch text {
	case "", "small ":
		text += "!"
	}
	return
}

func jumps() {
outer:
	for i := 0; i < 5; i++ {
		for j := range 5 {
			switch {
			case j == 1:
				continue
			case j > i:
				continue outer
			case i == 4:
				break outer
			}
			fmt.Print(i, j, ",")
		}
	}
	n := 0
again:
	if n++; n < 3 {
		goto again
	} else if n == 7 {
		n = 0
	}
	for len(fmt.Sprint(n)) < 3 {
		var fresh int
		if fresh++; n%2 == 0 {
			n += fresh
			continue
		}
		n *= 3
	}
	fmt.Println(n)
}

func ranges() {
	a := [3]int{1, 2, 3}
	for i, x := range a {
		a[2] = 10
		fmt.Print(i, x, ",")
	}
	for _, x := range &a {
		a[2] = 20
		fmt.Print(x, ",")
	}
	s := a[:]
	for i := range s {
		s = append(s, i)
		i += 5
	}
	var i int
	var r rune
	for i, r = range "aé\xff世" {
		fmt.Print(i, r, ",")
	}
	for b := range uint8(3) {
		fmt.Print(b-1, ",")
	}
	fmt.Println(len(s), i, r)
}

func upTo(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		defer fmt.Print("end ")
		for i := 0; i < n && yield(i); i++ {
		}
	}
}

func search(wanted int) (int, string) {
	total := 0
rows:
	for i := range upTo(5) {
		for j, name := range slices.All([]string{"a", "b", "c"}) {
			switch total++; {
			case i*j == wanted:
				return total, name
			case i == 1:
				continue rows
			case i == 2:
				break
			case total > 12:
				break rows
			case wanted < 0:
				goto failed
			}
		}
	}
	return total, "none"
failed:
	return 0, "failed"
}

func names() {
	begin, Begin, end, result, Result, Int64, GoNew, main_note, größe := 1, 2, 3, 4, 5, 6, 7, 8, 9
	{
		begin, tmp := begin+10, note("tmp")
		fmt.Println(begin, tmp)
	}
	type record struct{ Type, TYPE, of int }
	fmt.Println(begin, Begin, end, result, Result, Int64, GoNew, main_note, größe, (&record{1, 2, 3}).TYPE)
}

func main() {
	fmt.Println(late, left, right)
	for _, n := range []int{-5, 0, 1, 2, 30} {
		fmt.Println(classify(n))
	}
	jumps()
	ranges()
	for _, wanted := range []int{0, 4, 100, -1} {
		fmt.Println(search(wanted))
	}
	names()
}
