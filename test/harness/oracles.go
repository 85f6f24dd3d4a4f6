package harness

import (
	"fmt"
	"os"
	"os/exec"
	"testing"
)

// Oracle is a program or a folder from outside the project.
type Oracle struct {
	Command, Folder string
	Package         string // the Debian package that has it
}

// The oracles that tests and tools ask.
var (
	FPC           = Oracle{Command: "fpc", Package: "fpc"}
	FPCSource     = Oracle{Folder: "/usr/share/fpcsrc/3.2.2", Package: "fpc-source"}
	Boards        = Oracle{Command: "qemu-system-xtensa", Package: "qemu-system-misc"}
	GDB           = Oracle{Command: "gdb-multiarch", Package: "gdb-multiarch"}
	GCC           = Oracle{Command: "gcc", Package: "gcc"}
	LLVM          = Oracle{Command: "llvm-mc-22", Package: "llvm-22"}
	Locales       = Oracle{Folder: "/usr/share/i18n/locales", Package: "locales"}
	Make          = Oracle{Command: "make", Package: "make"}
	Git           = Oracle{Command: "git", Package: "git"}
	Python        = Oracle{Command: "python3", Package: "python3"}
	Zlib          = Oracle{Folder: "/usr/include/zlib.h", Package: "zlib1g-dev"}
	SQLite        = Oracle{Folder: "/usr/include/sqlite3.h", Package: "libsqlite3-dev"}
	Csmith        = Oracle{Command: "csmith", Package: "csmith"}
	CsmithHeaders = Oracle{Folder: "/usr/include/csmith", Package: "libcsmith-dev"}
	Duktape       = Oracle{Folder: "/usr/share/duktape", Package: "duktape-dev"}
)

// Missing names the package to install for the first oracle that is not there.
func Missing(oracles ...Oracle) error {
	for _, o := range oracles {
		_, err := os.Stat(o.Folder)
		if o.Command != "" {
			_, err = exec.LookPath(o.Command)
		}
		if err != nil {
			return fmt.Errorf("%s%s is missing: install the Debian package %s", o.Command, o.Folder, o.Package)
		}
	}
	return nil
}

// Need skips a test whose oracle is missing, or under CI=true fails it.
func Need(t testing.TB, oracles ...Oracle) {
	t.Helper()
	if err := Missing(oracles...); err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
}
