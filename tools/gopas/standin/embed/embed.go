// Package embed stands in for Go's.
package embed

import "errors"

// FS is each file's name followed by its contents. The translator fills it in.
type FS []string

// ReadFile gives a file's bytes.
func (files FS) ReadFile(name string) ([]byte, error) {
	for i := 0; i < len(files); i += 2 {
		if files[i] == name {
			return []byte(files[i+1]), nil
		}
	}
	return nil, errors.New("open " + name + ": file does not exist")
}
