// Package embed stands in for Go's. Its files can be read whole and listed, but not opened.
package embed

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// FS is each file's name followed by its contents. The translator fills it in.
type FS []string

func missing(name string) error { return &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist} }

func (files FS) Open(name string) (fs.File, error) {
	panic("opening an embedded file is outside the subset: use ReadFile")
}

func (files FS) ReadFile(name string) ([]byte, error) {
	for i := 0; i < len(files); i += 2 {
		if files[i] == name {
			return []byte(files[i+1]), nil
		}
	}
	return nil, missing(name)
}

func (files FS) ReadDir(name string) (entries []fs.DirEntry, err error) {
	for i := 0; i < len(files); i += 2 {
		if below, isBelow := strings.CutPrefix(files[i], name+"/"); isBelow || name == "." {
			child := info{name: below, size: len(files[i+1])}
			if folder, _, isFolder := strings.Cut(below, "/"); isFolder {
				child = info{name: folder, mode: fs.ModeDir | 0o111}
			}
			entries = append(entries, fs.FileInfoToDirEntry(child))
		}
	}
	if entries == nil {
		return nil, missing(name)
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.Compact(entries), nil
}

func (files FS) Stat(name string) (fs.FileInfo, error) {
	if _, err := files.ReadDir(name); err == nil {
		return info{name: path.Base(name), mode: fs.ModeDir | 0o111}, nil
	}
	bytes, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return info{name: path.Base(name), size: len(bytes)}, nil
}

type info struct {
	name string
	size int
	mode fs.FileMode
}

func (i info) Name() string       { return i.name }
func (i info) Size() int64        { return int64(i.size) }
func (i info) Mode() fs.FileMode  { return i.mode | 0o444 }
func (i info) ModTime() time.Time { return time.Time{} }
func (i info) IsDir() bool        { return i.mode.IsDir() }
func (i info) Sys() any           { return nil }
