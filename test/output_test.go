package test

import (
	"bytes"
	"debug/elf"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pxx/compiler"
)

func compile(t *testing.T, options compiler.Options) []byte {
	t.Helper()
	result := compiler.Compile(options)
	if result.Status != compiler.StatusOK {
		t.Fatalf("status %d\n%s", result.Status, result.Messages)
	}
	return result.Output
}

// A library routine is checked only once a program reaches it, so nothing else would find its mistakes.
func TestEveryLibraryRoutineChecks(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob("../rtl/*.pas")
	check(t, err)
	var units []string
	for _, file := range files {
		if name := strings.TrimSuffix(filepath.Base(file), ".pas"); name != "system" {
			units = append(units, name)
		}
	}
	path := filepath.Join(t.TempDir(), "all.pas")
	check(t, os.WriteFile(path, []byte("uses "+strings.Join(units, ", ")+"; begin end."), 0o666))
	eachBuild(t, load(t, path), func(t *testing.T, options compiler.Options) {
		// The heap has two forms, and each level takes one.
		options.CheckLibraries, options.CheckHeap = true, options.Level == 0
		if result := compiler.Compile(options); result.Status != compiler.StatusOK || result.Messages != "" {
			t.Errorf("status %d\n%s", result.Status, result.Messages)
		}
	})
}

func TestOutputIsTheSameForAnyWorkerCount(t *testing.T) {
	t.Parallel()
	for _, path := range []string{"lang/app_spreadsheet.pas", "units/classes_objects.pas", "bench/nbody.pas"} {
		t.Run(path, func(t *testing.T) {
			eachBuild(t, load(t, path), func(t *testing.T, options compiler.Options) {
				options.Jobs, options.Verify = 1, false
				first := compile(t, options)
				for _, options.Jobs = range []int{1, 2, 7} {
					if !bytes.Equal(first, compile(t, options)) {
						t.Errorf("with %d workers the executable differs from the first", options.Jobs)
					}
				}
			})
		})
	}
}

func TestExecutableIsStaticELF(t *testing.T) {
	t.Parallel()
	eachBuild(t, load(t, "testdata/echo.pas"), func(t *testing.T, options compiler.Options) {
		file, err := elf.NewFile(bytes.NewReader(compile(t, options)))
		check(t, err)
		if file.Type != elf.ET_EXEC {
			t.Errorf("its type is %v", file.Type)
		}
		checkSegments(t, file)
		symbols, err := file.Symbols()
		check(t, err)
		if !slices.ContainsFunc(symbols, func(s elf.Symbol) bool { return s.Name == "_start" && s.Value == file.Entry }) {
			t.Error("no symbol _start marks the entry point")
		}

		options.Strip = true
		file, err = elf.NewFile(bytes.NewReader(compile(t, options)))
		check(t, err)
		if symbols, _ := file.Symbols(); len(symbols) > 0 {
			t.Errorf("%d symbols survive stripping", len(symbols))
		}
	})
}

func checkSegments(t *testing.T, file *elf.File) {
	var hasEntry, describesStack bool
	for _, s := range file.Progs {
		switch {
		case s.Type == elf.PT_INTERP || s.Type == elf.PT_DYNAMIC:
			t.Errorf("it has a %v segment", s.Type)
		case s.Flags&elf.PF_W != 0 && s.Flags&elf.PF_X != 0:
			t.Errorf("the %v segment at %#x is writable and executable", s.Type, s.Vaddr)
		case s.Type == elf.PT_GNU_STACK:
			describesStack = true
		case s.Type == elf.PT_LOAD && (s.Filesz > s.Memsz || s.Off%s.Align != s.Vaddr%s.Align):
			t.Errorf("malformed segment %+v", s.ProgHeader)
		case s.Type == elf.PT_LOAD && s.Flags&elf.PF_X != 0:
			hasEntry = hasEntry || file.Entry-s.Vaddr < s.Filesz
		}
	}
	if !hasEntry {
		t.Error("the entry point is in no executable segment")
	}
	if !describesStack {
		t.Error("without PT_GNU_STACK the stack may be executable")
	}
}
