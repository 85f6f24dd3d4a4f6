package compiler

import (
	"errors"
	"slices"

	"pxx/backends"
	"pxx/backends/codegen"
	"pxx/compiler/host"
)

// platform is what the driver knows about a target.
type platform struct {
	symbols string // fpc's conditional symbols
	// emulator runs a program, and board one without an operating system; its path follows.
	emulator, board []string
}

var platforms = map[string]platform{
	"x86_64":  {symbols: "cpux86_64 cpuamd64 cpux64 fpusse64", emulator: []string{"qemu-x86_64"}},
	"i386":    {symbols: "cpui386 cpu386 cpu86 cpu87 cpux86 fpusse2", emulator: []string{"qemu-i386", "-L", "/usr/i686-linux-gnu"}},
	"aarch64": {symbols: "cpuaarch64 fpuvfp", emulator: []string{"qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"}},
	"arm32": {
		symbols:  "cpuarm cpuarmv7a cpuarmel cpuarmhf fpc_armhf fpc_abi_eabihf fpuvfpv3_d16 fpc_requires_proper_alignment",
		emulator: []string{"qemu-arm", "-L", "/usr/arm-linux-gnueabihf"},
	},
	"riscv32": {
		symbols: "cpuriscv cpuriscv32 fpusoft fpc_requires_proper_alignment", emulator: []string{"qemu-riscv32"},
		board: []string{"qemu-system-riscv32", "-M", "virt", "-bios", "none", "-nographic", "-monitor", "none", "-kernel"},
	},
	"xtensa": {
		symbols: "cpuxtensa fpusoft fpc_requires_proper_alignment", emulator: []string{"qemu-xtensa", "-cpu", "dc233c"},
		board: []string{"qemu-system-xtensa", "-M", "sim", "-cpu", "dc233c", "-semihosting", "-nographic", "-monitor", "none", "-kernel"},
	},
}

// findTarget gives the default for an empty name, and nil for an unknown one.
func findTarget(name string) *codegen.Target {
	for _, target := range backends.Targets() {
		if name == "" || name == target.Name {
			return target
		}
	}
	return nil
}

func targetNames() (names []string) {
	for _, target := range backends.Targets() {
		names = append(names, target.Name)
	}
	return names
}

// chooseTarget gives the target with the variations that the options ask for.
func (o *Options) chooseTarget() (*codegen.Target, error) {
	target := findTarget(o.Target)
	switch {
	case target == nil:
		return nil, errors.New("there is no target " + o.Target)
	case o.Windowed && target.Name != "xtensa":
		return nil, errors.New("--xtensa-abi needs --target=xtensa")
	case o.Windowed:
		target = backends.WindowedXtensa()
	}
	if o.Architecture != "" && !runsOn(target.Name, o.Architecture, o.Bare || o.Object) {
		return nil, errors.New("code for the target " + target.Name + " does not run on the processor " + o.Architecture)
	}
	if o.CDialect.MicrosoftLayout && target.Name != "x86_64" && target.Name != "i386" {
		return nil, errors.New("-mms-bitfields is for x86_64 and i386")
	}
	target.Bare = o.Bare
	if o.Bare && target.BareAddress == 0 {
		return nil, errors.New("--esp-profile=bare needs --target=riscv32, or --target=xtensa with the call0 convention")
	}
	return target, nil
}

// Runner gives the words that must precede a program's path to run it on this machine.
func (o *Options) Runner(isDynamic bool) []string {
	name := findTarget(o.Target).Name
	switch {
	case o.Bare:
		return slices.Clone(platforms[name].board)
	case name == host.Machine(), name == "i386" && host.Machine() == "x86_64" && !isDynamic:
		return nil
	case name == "xtensa" && !o.Windowed:
		return append(slices.Clone(platforms[name].emulator), "-xtensa-abi-call0")
	}
	return slices.Clone(platforms[name].emulator)
}
