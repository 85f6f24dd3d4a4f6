package harness

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pxx/backends"
	"pxx/compiler"
)

// Variant is a target with one of its calling conventions.
type Variant struct {
	Name, Target string
	Windowed     bool
	IsDynamic    bool // it has a dynamic linker, and glibc
}

var chosenVariants = func() *string {
	if !testing.Testing() {
		return new(string)
	}
	return flag.String("targets", "", "test only these, as in x86_64,xtensa-windowed")
}()

// Variants lists all seven, or those that a test's flag -targets names.
func Variants() (list []Variant) {
	for _, target := range backends.Targets() {
		list = append(list, Variant{Name: target.Name, Target: target.Name, IsDynamic: target.Interpreter != ""})
	}
	list = append(list, Variant{Name: "xtensa-windowed", Target: "xtensa", Windowed: true})
	return slices.DeleteFunc(list, func(v Variant) bool {
		return *chosenVariants != "" && !slices.Contains(strings.Split(*chosenVariants, ","), v.Name)
	})
}

// Apply makes options build for the variant.
func (v Variant) Apply(options compiler.Options) compiler.Options {
	options.Target, options.Windowed = v.Target, v.Windowed
	return options
}

// Flags choose the variant on pxx's command line.
func (v Variant) Flags() []string {
	if v.Windowed {
		return []string{"--target=" + v.Target, "--xtensa-abi=windowed"}
	}
	return []string{"--target=" + v.Target}
}
