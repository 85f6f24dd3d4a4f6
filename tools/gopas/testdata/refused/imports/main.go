// Each marked line must be refused, with a message that has the marked text.
package main

import (
	"errors"
	"reflect" // refused: outside the subset
	"time"    // refused: outside the subset
	"unsafe"  // refused: outside the subset
)

func main() {
	_, _, _ = reflect.TypeOf, time.Now, unsafe.Pointer(nil)
	_ = errors.As // refused: undefined: errors.As
}
