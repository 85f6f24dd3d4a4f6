package scan

import (
	"path"
	"strings"
)

// Folders takes apart a search path such as lib;src/*, which is relative to base. A * stands for any part of a name.
func Folders(searchPath, base string, list func(dir string) []string) (dirs []string) {
	for _, dir := range strings.Split(strings.ReplaceAll(searchPath, `\`, "/"), ";") {
		if path.IsAbs(dir) {
			dirs = append(dirs, matching("/", dir, list)...)
		} else if dir != "" {
			dirs = append(dirs, matching(base, dir, list)...)
		}
	}
	return dirs
}

func matching(base, pattern string, list func(dir string) []string) (dirs []string) {
	before, after, isWild := strings.Cut(pattern, "*")
	if !isWild {
		return []string{path.Join(base, pattern)}
	}
	parent, prefix := path.Split(before)
	suffix, rest, _ := strings.Cut(after, "/")
	parent = path.Join(base, parent)
	for _, name := range list(parent) {
		tail, fits := strings.CutPrefix(name, prefix)
		if dir := path.Join(parent, name); fits && strings.HasSuffix(tail, suffix) && len(list(dir)) > 0 {
			dirs = append(dirs, matching(dir, rest, list)...)
		}
	}
	return dirs
}
