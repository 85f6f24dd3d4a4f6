	.globl _start, kernel
	.literal_position
	.align 4
_start:
	entry a1, 32
	addi a6, a1, 32
	movi a4, start
	.byte 0xd0, 4, 0 # callx4 a4, since this frame has no caller to spill more registers into

# long kernel(number, a, b, c)
	.align 4
kernel:
	entry a1, 32
	mov a6, a3
	mov a3, a4
	mov a4, a5
	syscall
	retw.n
