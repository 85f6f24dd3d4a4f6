	.globl _start, kernel
_start:
	.option norelax
	la gp, __global_pointer$
	mv a0, sp
	call start

# long kernel(number, a, b, c)
kernel:
	mv a7, a0
	mv a0, a1
	mv a1, a2
	mv a2, a3
	ecall
	ret
