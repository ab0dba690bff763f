//go:build !purego

#include "textflag.h"
#include "go_asm.h"

#define BYTES DI
#define BIT R8
#define PENDING R9
#define NONZERO R10
#define CODES R11
#define LEVELS SI
#define LAST R12
#define BLOCK R13
#define ORDER R14
#define WRITER R15

// Where things are in a jpegkernel.Unit.
#define NONZERO_AT 768
DATA blockOffsets<>+0(SB)/8, $0x0110010000100000
DATA blockOffsets<>+8(SB)/4, $0x02100200
GLOBL blockOffsets<>(SB), RODATA|NOPTR, $12

// PUT stores the bits in AX, of which there are BX.
#define PUT \
	SHLXQ  BX, PENDING, PENDING; \
	ORQ    AX, PENDING; \
	MOVQ   BIT, DX; \
	SHRQ   $3, DX; \
	ADDQ   BX, BIT; \
	LEAQ   (DX*8), CX; \
	SUBQ   BIT, CX; \
	SHLXQ  CX, PENDING, AX; \
	MOVBEQ AX, (BYTES)(DX*1)

#define PUT_SYMBOL(symbol) \
	MOVL (8*symbol+prefix_bits)(CODES), AX; \
	MOVL (8*symbol+prefix_length)(CODES), BX; \
	PUT

// PUT_LEVEL codes the level in AX. BX has 16 times the zeros before it.
#define PUT_LEVEL \
	CDQ; \
	ADDL   DX, AX; \
	XORL   AX, DX; \
	LZCNTL DX, DX; \
	MOVL   $32, CX; \
	SUBL   DX, CX; \
	BZHIL  CX, AX, AX; \
	ADDL   CX, BX; \
	ORL    prefix_bits(CODES)(BX*8), AX; \
	MOVL   prefix_length(CODES)(BX*8), BX; \
	PUT

// func putBMI(w *Writer, u *jpegkernel.Unit, order *[64]uint8, pending uint64)
TEXT ·putBMI(SB), NOSPLIT, $0-32
	MOVQ w+0(FP), WRITER
	MOVQ order+16(FP), ORDER
	MOVQ pending+24(FP), PENDING
	MOVQ Writer_data(WRITER), BYTES
	MOVQ (Writer_Mark+Mark_Bit)(WRITER), BIT
	XORL BLOCK, BLOCK

block:
	MOVQ u+8(FP), LEVELS
	MOVQ NONZERO_AT(LEVELS)(BLOCK*8), NONZERO
	LEAQ blockOffsets<>(SB), AX
	MOVWLZX (AX)(BLOCK*2), AX
	ADDQ AX, LEVELS
	MOVL BLOCK, AX
	SHRL $2, AX
	MOVQ Writer_books(WRITER)(AX*8), CODES

	XORL    BX, BX
	MOVQ    BLOCK, CX
	SUBQ    $3, CX
	CMOVQLT BX, CX
	MOVWLSX (LEVELS), AX
	MOVWLSX (Writer_Mark+Mark_Means)(WRITER)(CX*2), DX
	MOVW    AX, (Writer_Mark+Mark_Means)(WRITER)(CX*2)
	SUBL    DX, AX
	PUT_LEVEL

	ADDQ $Book_ac, CODES
	XORL LAST, LAST
	ANDQ $~1, NONZERO
	JNZ  level
	JMP  rest

manyZeros:
	PUT_SYMBOL(const_sixteenZeros)
	ADDL $16, LAST
	PCALIGN $32

level:
	TZCNTQ  NONZERO, CX
	LEAL    -1(CX), BX
	SUBL    LAST, BX
	CMPL    BX, $16
	JAE     manyZeros
	MOVL    CX, LAST
	SHLL    $4, BX
	MOVBLZX (ORDER)(CX*1), CX
	MOVWLSX (LEVELS)(CX*2), AX
	PUT_LEVEL
	BLSRQ   NONZERO, NONZERO
	JNZ     level

	CMPL LAST, $const_lastFrequency
	JE   endBlock

rest:
	PUT_SYMBOL(const_endOfBlock)

endBlock:
	INCL BLOCK
	CMPL BLOCK, $6
	JB   block
	MOVQ BIT, (Writer_Mark+Mark_Bit)(WRITER)
	RET
