#!/bin/sh
# run_target.sh TARGET PROGRAM [ARGS]: runs what pxx has built, natively or under qemu, and passes on its status.
set -eu
if [ $# -lt 2 ]; then
	echo "usage: $0 TARGET PROGRAM [ARGS]" >&2
	exit 2
fi
target=$1 program=$2
shift 2
case $program in */*) ;; *) program=./$program ;; esac

# The number of $2 bytes at offset $1 of the program.
field() { od -An -tu"$2" -j"$1" -N"$2" "$program" | tr -d ' '; }

# What an ELF32 file says of itself: only a board's program lies in the upper half of memory,
# only a dynamic one has five segments, and under register windows the first instruction is ENTRY.
is_bare() { [ "$(field 24 4)" -ge 2147483648 ]; }
is_dynamic() { [ "$(field 44 2)" -eq 5 ]; }
is_windowed() { [ "$(field $(($(field 24 4) - $(field 60 4))) 1)" -eq 54 ]; }

case $target/$(uname -m) in
x86_64/x86_64 | aarch64/aarch64 | i386/i?86 | arm32/armv7*) exec "$program" "$@" ;;
i386/x86_64) is_dynamic || exec "$program" "$@" ;;
esac

board="-nographic -monitor none -kernel"
case $target in
x86_64) exec qemu-x86_64 "$program" "$@" ;;
i386) exec qemu-i386 -L /usr/i686-linux-gnu "$program" "$@" ;;
aarch64) exec qemu-aarch64 -L /usr/aarch64-linux-gnu "$program" "$@" ;;
arm32) exec qemu-arm -L /usr/arm-linux-gnueabihf "$program" "$@" ;;
riscv32)
	is_bare && exec qemu-system-riscv32 -M virt -bios none $board "$program"
	exec qemu-riscv32 "$program" "$@"
	;;
xtensa)
	is_bare && exec qemu-system-xtensa -M sim -cpu dc233c -semihosting $board "$program"
	is_windowed && exec qemu-xtensa -cpu dc233c "$program" "$@"
	exec qemu-xtensa -cpu dc233c -xtensa-abi-call0 "$program" "$@"
	;;
esac
echo "$0: there is no target $target" >&2
exit 2
