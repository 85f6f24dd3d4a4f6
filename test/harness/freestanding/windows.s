# The lx106 has no register windows. Its gcc generates code for them, but its assembler must be taught the instructions.
.irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15
.set .La\n, \n
.endr
.macro entry r, n; .byte 0x36, 1 | (\n >> 3 & 15) << 4, \n >> 7; .endm
.macro retw.n; .byte 0x1d, 0xf0; .endm
.macro callx8 r; .byte 0xe0, .L\r, 0; .endm
.macro call8 f; movi a8, \f; callx8 a8; .endm
