package main

import (
	"cmp"
	"debug/elf"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"pxx/compiler"
	"pxx/test/harness"
)

// The other targets cannot be timed. There the C twins are compared by the size of their own functions, and by the
// instructions that one more unit of work executes under qemu, which leaves out starting and printing.

const support = "tools/bench/support"

// crossBuild is what gcc needs for a target, beside the harness's options.
type crossBuild struct {
	target   string
	flags    []string
	picolibc harness.Oracle // if it has no glibc
	archive  string
}

var crossBuilds = []crossBuild{
	{target: "i386"},
	{target: "aarch64"},
	{target: "arm32", flags: []string{"-marm"}},
	{"riscv32", nil, harness.Oracle{Folder: "/usr/lib/picolibc/riscv64-unknown-elf", Package: "picolibc-riscv64-unknown-elf"}, "lib/rv32im/ilp32/libc.a"},
	{"xtensa", nil, harness.Oracle{Folder: "/usr/lib/xtensa-lx106-elf", Package: "picolibc-xtensa-lx106-elf"}, "lib/libc.a"},
}

// floatKernels cannot be linked by the gcc for xtensa, whose floating point is in a ROM.
var floatKernels = []string{"nbody.c", "matmul.c"}

func (b *bench) compareTargets() error {
	twins, _ := filepath.Glob(filepath.Join(benchmarks, "*.c"))
	if _, err := (harness.Command{Args: []string{"gcc", "-shared", "-fPIC", support + "/count.c", "-o", b.dir + "/count.so"}}).Succeed(); err != nil {
		return err
	}
	for _, build := range crossBuilds {
		sizes, counts := table{title: build.target + ", bytes", hasMeans: true}, table{title: build.target + ", M instructions", hasMeans: true}
		for _, twin := range twins {
			size, count, err := b.compareTwin(build, twin)
			if err != nil {
				return fmt.Errorf("%s on %s: %w", twin, build.target, err)
			}
			sizes.add(filepath.Base(twin), size)
			counts.add(filepath.Base(twin), count)
		}
		fmt.Print(sizes.String(), counts.String())
	}
	return nil
}

func (b *bench) compareTwin(build crossBuild, twin string) (size, count figures, err error) {
	ours, name := filepath.Join(b.dir, "ours"), filepath.Base(twin)
	if _, err := (harness.Command{Args: []string{b.pxx, "--target=" + build.target, twin, ours}}).Succeed(); err != nil {
		return size, count, err
	}
	links := build.target != "xtensa" || !slices.Contains(floatKernels, name)
	if err := build.run(twin, b.dir, links); err != nil {
		return size, count, err
	}
	var errs [4]error
	var printed [numCompilers]string
	size[pxx], errs[0] = functionBytes(ours, func(symbol string) bool { return symbol == "main" || strings.HasPrefix(symbol, name+".") })
	size[gcc], errs[1] = functionBytes(filepath.Join(b.dir, "twin.o"), nil)
	if count[pxx], printed[pxx], errs[2] = b.countInstructions(build.target, ours); links {
		count[gcc], printed[gcc], errs[3] = b.countInstructions(build.target, harness.Executable(b.dir))
	}
	if build.archive == "" && printed[pxx] != printed[gcc] {
		err = fmt.Errorf("pxx's build prints %q, and gcc's %q", printed[pxx], printed[gcc])
	}
	return size, count, cmp.Or(cmp.Or(errs[:]...), err)
}

// run leaves twin.o in dir, and perhaps an executable.
func (c crossBuild) run(twin, dir string, links bool) error {
	variant := harness.Variant{Name: c.target, Target: c.target, IsDynamic: c.archive == ""}
	flags, inputs := append([]string{"-O2", "-ffp-contract=off", "-fno-pie", "-fhosted"}, c.flags...), []string{"twin.o", "-static"}
	top, err := os.Getwd()
	if err := cmp.Or(err, harness.Missing(variant.Oracles()...)); err != nil {
		return err
	}
	if !variant.IsDynamic {
		if err := harness.Missing(c.picolibc); err != nil {
			return err
		}
		flags = append(flags, "-isystem", c.picolibc.Folder+"/include")
		inputs = []string{"twin.o", "-O2", filepath.Join(top, support, "bare.c"), filepath.Join(c.picolibc.Folder, c.archive), "-zmuldefs"}
	}
	if err := variant.GCC(dir, append(flags, "-c", filepath.Join(top, twin), "-o", "twin.o")...); err != nil || !links {
		return err
	}
	_, err = variant.Link(dir, inputs...)
	return err
}

// functionBytes adds up the chosen functions of an ELF file, or all the code of an object. Either includes their literals.
func functionBytes(path string, isChosen func(symbol string) bool) (total float64, err error) {
	file, err := elf.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	for _, section := range file.Sections {
		if isChosen == nil && section.Flags&elf.SHF_EXECINSTR != 0 {
			total += float64(section.Size)
		}
	}
	symbols, err := file.Symbols()
	for _, symbol := range symbols {
		if isChosen != nil && elf.ST_TYPE(symbol.Info) == elf.STT_FUNC && isChosen(symbol.Name) {
			total += float64(symbol.Size)
		}
	}
	return total, err
}

// countInstructions gives millions of them.
func (b *bench) countInstructions(target, program string) (count float64, printed string, err error) {
	options := compiler.Options{Target: target}
	emulator := options.Runner(false)
	if len(emulator) == 0 {
		emulator = []string{"qemu-" + target}
	}
	for _, scale := range []string{"1", "2"} {
		outcome, err := harness.Command{Args: slices.Concat(emulator, []string{"-plugin", b.dir + "/count.so", program, scale})}.Succeed()
		executed, parseErr := strconv.ParseFloat(outcome.Stderr, 64)
		if err := cmp.Or(err, parseErr); err != nil {
			return 0, "", err
		}
		count, printed = executed/1e6-count, outcome.Stdout
	}
	return count, printed, nil
}
