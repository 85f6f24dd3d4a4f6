package riscv32

import (
	"pxx/backends/mach"
	"pxx/backends/risc"
)

// The 16-bit forms of instructions. Each function gives 0 where there is none.

// isPopular reports whether three bits can name r.
func isPopular(r mach.Reg) bool { return r >= s0 && r < s0+8 }

func popular(r mach.Reg) uint32 { return uint32(r - s0) }

func compressRegisters(f form, d, x, y mach.Reg) uint32 {
	switch {
	case d != x:
		return 0
	case f == add && y != zero:
		return 0x9002 | number(d)<<7 | number(y)<<2
	}
	for i, known := range [...]form{sub, xor, or, and} {
		if f == known && isPopular(d) && isPopular(y) {
			return 0x8C01 | popular(d)<<7 | uint32(i)<<5 | popular(y)<<2
		}
	}
	return 0
}

func compressImmediate(f form, d, x mach.Reg, n int64) uint32 {
	small, field := risc.Fits(n, 6), shuffle(n, 12, 5)|risc.Field(n, 5, 2)
	switch {
	case f == addi && x == zero && small:
		return 0x4001 | number(d)<<7 | field
	case f == addi && n == 0:
		return 0x8002 | number(d)<<7 | number(x)<<2
	case f == addi && x == sp && isPopular(d) && n > 0 && n < 1024 && n%4 == 0:
		return shuffle(n, 12, 5, 4, 9, 8, 7, 6, 2, 3) | popular(d)<<2
	case d != x:
	case f == addi && small:
		return 0x0001 | number(d)<<7 | field
	case f == addi && d == sp && risc.Fits(n, 10) && n%16 == 0:
		return 0x6101 | shuffle(n, 12, 9) | shuffle(n, 6, 4, 6, 8, 7, 5)
	case f == slli:
		return 0x0002 | number(d)<<7 | field
	}
	for i, known := range [...]form{srli, srai, andi} {
		if f == known && d == x && isPopular(d) && small {
			return 0x8001 | uint32(i)<<10 | popular(d)<<7 | field
		}
	}
	return 0
}

func compressAccess(f form, r, base mach.Reg, offset int64) uint32 {
	switch inRegisters := shuffle(offset, 12, 5, 4, 3) | shuffle(offset, 6, 2, 6) | popular(base)<<7 | popular(r)<<2; {
	case f == jalr && offset == 0 && r <= ra:
		return 0x8002 | number(r)<<12 | number(base)<<7
	case f != lw && f != sw || offset < 0 || offset%4 != 0:
	case base == sp && offset < 256 && f == lw:
		return 0x4002 | shuffle(offset, 12, 5) | number(r)<<7 | shuffle(offset, 6, 4, 3, 2, 7, 6)
	case base == sp && offset < 256:
		return 0xC002 | shuffle(offset, 12, 5, 4, 3, 2, 7, 6) | number(r)<<2
	case !isPopular(r) || !isPopular(base) || offset >= 128:
	case f == lw:
		return 0x4000 | inRegisters
	default:
		return 0xC000 | inRegisters
	}
	return 0
}
