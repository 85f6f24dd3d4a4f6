package compiler

import (
	"errors"
	"path"
	"slices"
	"strings"

	"pxx/backends/elf"
	"pxx/compiler/host"
)

// What a build may write over. A name that an option gives may replace anything but a source. Any
// other name may be a slip, as in pxx *.pas, so it replaces only what an earlier build could have left.

// fileKind is what a build writes, as a message calls it.
type fileKind string

const (
	executableFile   fileKind = "an executable"
	libraryFile      fileKind = "a shared library"
	objectFile       fileKind = "an object"
	listingFile      fileKind = "a listing"
	preprocessedFile fileKind = "preprocessed C"
	dependencyFile   fileKind = "a dependency file"
)

// outputFile is a file that a build is about to write.
type outputFile struct {
	name       string
	kind       fileKind
	isByOption bool
	data       []byte
}

// sourceEndings are those of sources, headers, include files, projects and options files.
const sourceEndings = `.pas .pp .p .inc .dpr .lpr .dpk .dproj .lpi .lpk .dfm .lfm .c .h .cc .cpp .cxx .c++ .hh .hpp .hxx .h++
	.inl .def .s .asm .cfg .opt .rsp`

func endsAsSource(name string) bool {
	return slices.Contains(strings.Fields(sourceEndings), strings.ToLower(path.Ext(name)))
}

// checkName refuses a name that only a source should have. An option may have -E make a new one.
func (f outputFile) checkName() error {
	if !endsAsSource(f.name) || f.kind == listingFile && path.Ext(f.name) == ".s" || f.kind == preprocessedFile && f.isByOption {
		return nil
	}
	if host.IsFile(f.name) {
		return errors.New("the output would overwrite the source file " + f.name)
	}
	return errors.New("the output cannot be called " + f.name + ", which is the name of a source file")
}

// check says why the file must not be written.
func (f outputFile) check(inputs []string) error {
	if err := f.checkName(); err != nil || !host.IsFile(f.name) {
		return err
	}
	for _, input := range inputs {
		if host.SameFile(input, f.name) {
			return errors.New("the output would overwrite the input file " + input)
		}
	}
	const headSize = 16 << 10
	head, err := host.ReadFile(f.name, headSize)
	switch target := followLinks(f.name); {
	case err == nil && kindOf(f.name, head) == f.kind:
	case endsAsSource(f.name):
		if err != nil || head != "" || f.kind != listingFile {
			return errors.New("the output would overwrite the source file " + f.name)
		}
	case endsAsSource(target):
		return errors.New("the output would overwrite " + f.name + ", a link to the source file " + target)
	case !f.isByOption && (err != nil || head != ""):
		return errors.New("the output would overwrite " + f.name + ", which is not " + string(f.kind) + "; remove it, or name it with an option")
	}
	return nil
}

// followLinks gives the name at the end of a chain of symbolic links.
func followLinks(name string) string {
	const maxLinks = 40
	for range maxLinks {
		target := host.ReadLink(name)
		if target == "" {
			break
		}
		if dir, _ := path.Split(name); !path.IsAbs(target) {
			target = dir + target
		}
		name = target
	}
	return name
}

// kindOf tells a file by its start, and gives "" for one that no build writes.
func kindOf(name, head string) fileKind {
	switch form := elf.FormOf(head); {
	case form == elf.Relocatable:
		return objectFile
	case form == elf.Shared, form == elf.Executable && isSharedName(name): // libc.so.6 can be run
		return libraryFile
	case form == elf.Executable:
		return executableFile
	}
	head = strings.TrimLeft(head, "\n")
	first, rest, _ := strings.Cut(head, "\n")
	words := strings.Fields(first)
	switch {
	case len(words) > 2 && words[0] == "#" && strings.Trim(words[1], "0123456789") == "" && words[2][0] == '"':
		return preprocessedFile
	case strings.HasSuffix(first, ":") && isFirstInstruction(rest):
		return listingFile
	case isRule(first) && !strings.Contains(head, "\n\t"):
		return dependencyFile
	}
	return ""
}

// isFirstInstruction reports whether a function's listing goes on so, after any labels.
func isFirstInstruction(text string) bool {
	for line := range strings.SplitSeq(text, "\n") {
		if !strings.HasSuffix(line, ":") {
			return strings.HasPrefix(line, "      0  ")
		}
	}
	return false
}

// isRule reports whether a line starts with one target for make, and its colon.
func isRule(line string) bool {
	target, _, _ := strings.Cut(strings.ReplaceAll(line, `\ `, "_"), " ")
	return strings.HasSuffix(target, ":") && !strings.Contains(line, ";")
}

// isOpenStream reports whether a name stands for a descriptor, which must be written to and not replaced.
func isOpenStream(name string) bool {
	name = path.Clean(name)
	return name == "/dev/stdout" || name == "/dev/stderr" || path.Dir(name) == "/dev/fd" || path.Dir(name) == "/proc/self/fd"
}

func (f outputFile) write() (err error) {
	switch {
	case f.name == "" || f.name == "-":
		return printOut(string(f.data))
	case isOpenStream(f.name):
		err = host.AppendFile(f.name, f.data)
	default:
		err = host.WriteFile(f.name, f.data, f.kind == executableFile || f.kind == libraryFile)
	}
	if err != nil {
		return errors.New("cannot write " + f.name + ": " + err.Error())
	}
	return nil
}

func printOut(text string) error {
	if err := host.Print(text); err != nil {
		return errors.New("cannot write to standard output: " + err.Error())
	}
	return nil
}

// writeAll writes nothing unless every file may be written.
func writeAll(files []outputFile, inputs []string) error {
	for i, f := range files {
		if f.name == "" || f.name == "-" || isOpenStream(f.name) {
			continue
		}
		if err := f.check(inputs); err != nil {
			return err
		}
		if slices.ContainsFunc(files[:i], func(other outputFile) bool { return isSamePlace(f.name, other.name) }) {
			return errors.New("two outputs would both be written to " + f.name)
		}
	}
	for _, f := range files {
		if err := f.write(); err != nil {
			return err
		}
	}
	return nil
}

// isSamePlace is for files that need not exist yet. A device takes any number of outputs.
func isSamePlace(a, b string) bool {
	isDevice := host.SameFile(a, a) && !host.IsFile(a)
	return path.Base(a) == path.Base(b) && host.SameFile(path.Dir(a), path.Dir(b)) && !isDevice
}
