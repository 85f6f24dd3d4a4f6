	.globl _start, kernel
	.align 4
_start:
	mov a2, sp
	call0 start

# long kernel(number, a, b, c)
	.align 4
kernel:
	mov a6, a3
	mov a3, a4
	mov a4, a5
	syscall
	ret
