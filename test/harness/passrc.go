package harness

import (
	"path/filepath"
	"slices"
	"strings"
)

// FPCPackage gives a path among the packages of Debian's fpc-source.
func FPCPackage(path string) string { return filepath.Join(FPCSource.Folder, "packages", path) }

// PassrcRunner is the text of a program that uses every unit among fcl-passrc's tests. Debian ships none.
func PassrcRunner() string {
	units := []string{"consoletestrunner"}
	paths, _ := filepath.Glob(FPCPackage("fcl-passrc/tests/*"))
	for _, path := range paths {
		name, _, _ := strings.Cut(filepath.Base(path), ".")
		units = append(units, name)
	}
	return "uses " + strings.Join(slices.Compact(units), ", ") + ";\nbegin with TTestRunner.Create(nil) do begin Initialize; Run end end.\n"
}
