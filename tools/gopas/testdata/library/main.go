// The standard packages, translated or stood in for.
package main

import (
	"bytes"
	"container/heap"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"path"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

type queue struct{ sort.IntSlice }

func (q *queue) Push(x any) { q.IntSlice = append(q.IntSlice, x.(int)) }

func (q *queue) Pop() (x any) {
	x, q.IntSlice = q.IntSlice[q.Len()-1], q.IntSlice[:q.Len()-1]
	return x
}

func texts() {
	s := "  The Quick, ÉLAN, fox  "
	fmt.Println(strings.ToUpper(s), strings.ToLower(s), strings.Join(strings.Fields(s), "|"), strings.Repeat("ab", 3))
	fmt.Println(strings.Index(s, "fox"), strings.LastIndex(s, ", "), strings.Count(s, ","), strings.EqualFold("élan", "ÉLAN"))
	fmt.Println(strings.NewReplacer("Quick", "slow", "fox", "dog").Replace(s), strings.Trim(s, " xT"), strings.Compare(s, "a"))
	for part := range strings.SplitSeq(s, ",") {
		fmt.Printf("%q", part)
	}
	var buffer bytes.Buffer
	fmt.Fprintf(&buffer, "%s=%d", "n", 4)
	fmt.Println(buffer.String(), bytes.Contains(buffer.Bytes(), []byte("=4")), path.Join("a/b", "../c.pas"), path.Ext("x.y"))
	fmt.Println(unicode.IsLetter('世'), unicode.IsSpace(0x2003), utf8.ValidString("\xff"), utf16.Encode([]rune("😀"))[1])
}

func numbers() {
	for _, text := range []string{"0.1", "1e400", "4.9e-324", "123456789012345678901234567890", "0x1p-2", "-77", "x"} {
		f, err := strconv.ParseFloat(text, 64)
		n, intErr := strconv.ParseInt(text, 0, 64)
		fraction, exponent := math.Frexp(f)
		fmt.Println(f, err, errors.Is(err, strconv.ErrRange), n, intErr, strconv.FormatFloat(f, 'e', 20, 64), fraction, exponent)
	}
	high, low := bits.Mul64(1<<63+5, 1<<40+3)
	quotient, _ := bits.Div64(high, low, 1<<62)
	fmt.Println(high, low, quotient, bits.Len32(1000), bits.TrailingZeros64(96), bits.OnesCount(255), bits.RotateLeft8(129, 1))
	data := binary.AppendUvarint(binary.LittleEndian.AppendUint32(nil, 0xDEADBEEF), 300)
	fmt.Println(hex.EncodeToString(data), binary.BigEndian.Uint16(data))
	power := new(big.Int).Exp(big.NewInt(7), big.NewInt(200), nil)
	fmt.Println(power.String(), new(big.Int).Div(power, new(big.Int).Lsh(big.NewInt(3), 300)).Text(16))
}

func lists() {
	var list []int
	q := &queue{}
	for i := range 200 {
		list = append(list, i*7919%211)
		heap.Push(q, list[i])
	}
	slices.SortStableFunc(list, func(a, b int) int { return a%10 - b%10 })
	list = slices.Insert(slices.Delete(list, 3, 9), 2, list[5:8]...)
	fmt.Println(list[2], list[100], len(list), heap.Pop(q), heap.Pop(q))
	slices.Sort(list)
	fmt.Println(slices.BinarySearch(slices.Compact(slices.Concat(list, slices.Clone(list[:0]))), 100))
}

func formats() {
	fmt.Printf("%5x|%-5d|%05d|%+d|%#x|%#06x|%X|%o|%#o|%b|%c|%q|%*d|%%\n", 255, -3, -42, 7, -255, 255, 171, 8, 8, 5, 'é', 'x', 4, 1)
	fmt.Printf("%s|%6s|%-6s|%q|%+q|%x|%v|%t|%v|%v\n", "a", "é", "b", "\t", "é", "hi", nil, true, 1e21, 1e20)
	inner := errors.New("inner")
	outer := fmt.Errorf("%d%% %w", 5, inner)
	fmt.Println(outer, errors.Is(outer, inner), errors.Is(inner, outer), fmt.Sprint("a", 1, 2, "b", "c"))
}

func main() {
	texts()
	numbers()
	lists()
	formats()
}
