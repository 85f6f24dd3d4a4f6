package harness

import (
	"embed"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pxx/compiler"
	"pxx/compiler/host"
)

// freestanding stands in for the C library where gcc has none.
//
//go:embed freestanding
var freestanding embed.FS

// toolchain is a target's gcc, with the options that choose our conventions, and its emulator.
type toolchain struct {
	gcc, emulator Oracle
	flags         []string
}

var toolchains = map[string]toolchain{
	"x86_64":  {gcc: GCC, emulator: GCC},
	"i386":    {Oracle{Command: "i686-linux-gnu-gcc", Package: "gcc-i686-linux-gnu"}, qemu("i386"), []string{"-msse2", "-mfpmath=sse"}},
	"aarch64": {Oracle{Command: "aarch64-linux-gnu-gcc", Package: "gcc-aarch64-linux-gnu"}, qemu("aarch64"), nil},
	"arm32":   {Oracle{Command: "arm-linux-gnueabihf-gcc", Package: "gcc-arm-linux-gnueabihf"}, qemu("arm"), nil},
	"riscv32": {
		Oracle{Command: "riscv64-unknown-elf-gcc", Package: "gcc-riscv64-unknown-elf"}, qemu("riscv32"),
		[]string{"-march=rv32imc", "-mabi=ilp32", "-ffreestanding"},
	},
	"xtensa": {Oracle{Command: "xtensa-lx106-elf-gcc", Package: "gcc-xtensa-lx106"}, qemu("xtensa"), []string{"-ffreestanding"}},
}

func qemu(machine string) Oracle { return Oracle{Command: "qemu-" + machine, Package: "qemu-user"} }

// Oracles are what builds and runs gcc's programs for the variant.
func (v Variant) Oracles() []Oracle {
	return []Oracle{toolchains[v.Target].gcc, toolchains[v.Target].emulator}
}

// Runner gives the words that precede a program's path. An x86_64 machine loads those of i386 itself,
// since qemu's x87 is not quite the real one.
func (v Variant) Runner() []string {
	if libraries := "/usr/i686-linux-gnu/lib"; v.Target == "i386" && host.Machine() == "x86_64" {
		return []string{libraries + "/ld-linux.so.2", "--library-path", libraries + ":."}
	}
	options := v.Apply(compiler.Options{})
	return options.Runner(v.IsDynamic)
}

// GCC runs the variant's gcc in a folder.
func (v Variant) GCC(dir string, args ...string) error {
	t := toolchains[v.Target]
	_, err := Command{Args: slices.Concat([]string{t.gcc.Command}, t.flags, args), Dir: dir}.Succeed()
	return err
}

// CompileC has gcc turn a file of the folder, in C or in assembler, into an object of the same name.
func (v Variant) CompileC(dir, name string, flags ...string) error {
	if !v.Windowed {
		return v.GCC(dir, slices.Concat(flags, []string{"-c", name})...)
	}
	base := strings.TrimSuffix(name, filepath.Ext(name))
	if err := v.GCC(dir, slices.Concat(flags, []string{"-mabi=windowed", "-S", name})...); err != nil {
		return err
	}
	if err := unpack(dir, "windows.s"); err != nil {
		return err
	}
	_, err := Command{Args: []string{"xtensa-lx106-elf-as", "--abi-windowed", "windows.s", base + ".s", "-o", base + ".o"}, Dir: dir}.Succeed()
	return err
}

// Link has gcc link objects of the folder to Executable(dir), and gives the command that runs it.
// Without glibc they have only write, exit, memcpy and memset.
func (v Variant) Link(dir string, objects ...string) (command []string, err error) {
	flags := []string{"-no-pie", "-lm"}
	if !v.IsDynamic {
		flags = []string{"-nostdlib", v.Name + ".o", "support.o", "-lgcc"}
		for _, name := range []string{v.Name + ".s", "support.c"} {
			if err = unpack(dir, name); err != nil {
				return nil, err
			}
			if err = v.CompileC(dir, name, "-O1"); err != nil {
				return nil, err
			}
		}
	}
	if v.Windowed {
		flags = append(flags, "-mabi=windowed")
	}
	return append(v.Runner(), Executable(dir)), v.GCC(dir, slices.Concat([]string{"-o", Executable(dir)}, objects, flags)...)
}

func unpack(dir, name string) error {
	bytes, err := freestanding.ReadFile("freestanding/" + name)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, name), bytes, 0o644)
}
