// Package abi stands in for internal/abi.
package abi

import "unsafe"

// NoEscape gives its argument.
func NoEscape(p unsafe.Pointer) unsafe.Pointer { return p }
