// Package errors stands in for the part of Go's that needs no reflection.
package errors

type message struct{ text string }

func (m *message) Error() string { return m.text }

// ErrUnsupported is one that package syscall asks for.
var ErrUnsupported = New("unsupported operation")

// New gives an error that equals no other.
func New(text string) error { return &message{text} }

// Unwrap gives the error that another wraps, or nil.
func Unwrap(err error) error {
	if wrapper, wraps := err.(interface{ Unwrap() error }); wraps {
		return wrapper.Unwrap()
	}
	return nil
}

// Is reports whether an error is the target, says that it is, or wraps such an error.
func Is(err, target error) bool {
	if target == nil {
		return err == nil
	}
	for ; err != nil; err = Unwrap(err) {
		if judge, judges := err.(interface{ Is(error) bool }); err == target || judges && judge.Is(target) {
			return true
		}
	}
	return false
}
