// Integer and floating-point arithmetic, where Pascal's rules differ from Go's.
package main

import (
	"fmt"
	"math"
)

type integer interface {
	~int8 | ~int16 | ~int32 | ~int64 | ~int | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uint | ~uintptr
}

var edges = []uint64{0, 1, 2, 7, 127, 128, 200, 255, 1 << 15, 1<<31 - 1, 1 << 31, 1<<32 - 1, 1<<53 + 1, 1<<63 - 1,
	1 << 63, 1<<63 + 1025, 1<<60 + 1<<36 + 1, 1<<64 - 7, 1<<64 - 1}

func arithmetic[T integer]() {
	for _, edge := range edges {
		a := T(edge)
		fmt.Println(a, -a, ^a, a<<3, a>>3, a<<7>>7, a/7, a%7, a+100 > 100, a*a/3, a&^5, ^a>>1, min(a, 9), max(a, 9))
		fmt.Println(int8(a), uint8(a), int32(a), uint32(a), int64(a), uint64(a), float64(a), float32(a))
		for _, count := range []uint{0, 1, 7, 8, 31, 32, 33, 63, 64, 65, 1 << 32} {
			fmt.Print(a<<count, a>>count, T(1)<<count, " ")
		}
		var sum uint64
		for _, edge := range edges {
			b := T(edge)
			results := []T{a + b, a - b, a * b, a & b, a | b, a ^ b, a &^ b, (a + b) / 2, (a - b) >> 1, min(a, b), max(a, b)}
			if b != 0 {
				results = append(results, a/b, a%b)
			}
			for _, result := range results {
				sum = sum*31 + uint64(result)
			}
			for _, holds := range []bool{a < b, a <= b, a == b, a+b < a, a-b > a} {
				if sum *= 3; holds {
					sum++
				}
			}
		}
		fmt.Println(sum)
	}
}

func floats[T float32 | float64]() {
	var zero T
	values := []T{0, -zero, 1, -2.5, 0.1, 3e38, 1e-40, 1 / zero, -1 / zero, zero / zero}
	for _, a := range values {
		for _, b := range values {
			fmt.Println(a+b, a-b, a*b, a/b, a < b, !(a < b), a <= b, a > b, a >= b, a == b, a != b, min(a, b), max(a, b))
		}
		fmt.Println(-a, float32(a), float64(a), T(a*0.1)+1, a*a*a*a*a*a*a*a*a)
	}
}

func main() {
	arithmetic[int8]()
	arithmetic[uint8]()
	arithmetic[int16]()
	arithmetic[uint16]()
	arithmetic[int32]()
	arithmetic[uint32]()
	arithmetic[int]()
	arithmetic[uint64]()
	floats[float32]()
	floats[float64]()
	for _, f := range []float64{0.9, -0.9, 2.5, 3.5, 100.99, 4e9, 9e18} {
		fmt.Println(int64(f), uint64(math.Abs(f)*2), math.Floor(f), math.RoundToEven(f), math.Sqrt(f), math.Mod(f, 0.7))
	}
	const huge = 1 << 100
	var least, most = math.MinInt64, uint64(math.MaxUint64)
	fmt.Println(huge>>98, 1.0/3, float32(1.0/3), math.MaxFloat64, math.SmallestNonzeroFloat64, least, most, least-1, most/10)
	var small uint8 = 250
	for range 10 {
		small++
	}
	small -= 9
	small <<= 2
	half := 0.5
	half++
	fmt.Println(small, half, 'a'+rune(small), most&(1<<63) != 0, most == math.MaxUint64, least == math.MinInt64)
}
