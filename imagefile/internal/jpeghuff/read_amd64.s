//go:build !purego

#include "textflag.h"
#include "go_asm.h"

#define BYTES SI
#define BIT R8
#define WINDOW R9
#define REST R10 // what the last code left of its window
#define CODING R11
#define MEMBER R12
#define K R13
#define BLOCK DI
#define ORDER R14
#define MARK R15

#define LOAD_WINDOW \
	MOVQ   BIT, WINDOW; \
	SHRQ   $3, WINDOW; \
	MOVBEQ (BYTES)(WINDOW*1), WINDOW; \
	MOVL   BIT, CX; \
	ANDL   $7, CX; \
	SHLXQ  CX, WINDOW, WINDOW

#define INDEX(bits) \
	MOVQ REST, BX; \
	SHRQ $(64-bits), BX

// CONSUME passes the bits that the low byte of AX counts.
#define CONSUME \
	SHLXQ   AX, WINDOW, REST; \
	MOVBLZX AX, CX; \
	ADDQ    CX, BIT

// FIND is Table.find, into AX.
#define FIND(table, found) \
	INDEX(const_shortBits); \
	MOVWLZX (table+Table_short)(CODING)(BX*2), AX; \
	TESTB   AX, AX; \
	JNZ     found; \
	INDEX(16); \
	SUBQ    (table+Table_firstLong)(CODING), BX; \
	MOVQ    (table+Table_long+8)(CODING), CX; \
	DECQ    CX; \
	CMPQ    BX, CX; \
	CMOVQHI CX, BX; \
	MOVQ    (table+Table_long)(CODING), CX; \
	MOVWLZX (CX)(BX*2), AX; \
found:

// LEVEL is code.level of AX, into DX.
#define LEVEL \
	MOVL    AX, CX; \
	NEGL    CX; \
	SHRXQ   CX, WINDOW, DX; \
	MOVBLZX AH, CX; \
	ANDL    $15, CX; \
	MOVL    $-1, BX; \
	BZHIL   CX, BX, BX; \
	ANDL    BX, DX; \
	LEAL    (DX)(DX*1), CX; \
	SUBL    BX, CX; \
	SARL    $31, CX; \
	ANDL    BX, CX; \
	SUBL    CX, DX

// BEGIN_BLOCK is Table.readMean, into DX.
#define BEGIN_BLOCK \
	MOVQ Member_Coding(MEMBER), CODING; \
	LOAD_WINDOW; \
	FIND(Coding_dc, mean); \
	CONSUME; \
	LEVEL; \
	MOVQ Member_Channel(MEMBER), CX; \
	ADDW Mark_Means(MARK)(CX*2), DX; \
	MOVW DX, Mark_Means(MARK)(CX*2); \
	XORL K, K

// ONE_CODE leaves it in AX and moves K on to its level, unless it ends the block.
#define ONE_CODE \
	FIND(Coding_ac, one); \
	CONSUME; \
	MOVBLZX AH, CX; \
	TESTL   $15, CX; \
	JNZ     level; \
	CMPL    CX, $const_sixteenZeros; \
	JNE     endBlock; \
level: \
	SHRL    $4, CX; \
	LEAL    1(K)(CX*1), K

// BEGIN takes the sequence in AX.
#define BEGIN \
	MOVQ   (Sequence_Stream+Stream_Data)(AX), BYTES; \
	MOVQ   (Sequence_Stream+Stream_End)(AX), CX; \
	INCQ   CX; \
	MOVQ   CX, 0(SP); \
	MOVQ   Sequence_Members(AX), DX; \
	MOVQ   DX, 8(SP); \
	IMUL3Q $Member__size, (Sequence_Members+8)(AX), CX; \
	ADDQ   DX, CX; \
	MOVQ   CX, 16(SP); \
	MOVQ   BX, 24(SP); \
	MOVQ   Mark_Bit(MARK), BIT; \
	LOAD_WINDOW; \
	MOVQ   WINDOW, REST; \
	JMP    nextUnit

// END_BLOCK goes on to the next block, if there is one.
#define END_BLOCK \
	ADDQ $Member__size, MEMBER; \
	CMPQ MEMBER, 16(SP); \
	JB   block; \
	CMPQ BIT, 0(SP); \
	JLE  nextUnit; \
	MOVQ 0(SP), BIT; \
	LOAD_WINDOW; \
	MOVQ WINDOW, REST; \
nextUnit: \
	MOVQ 8(SP), MEMBER; \
	DECQ 24(SP); \
	JGE  block; \
	MOVQ BIT, Mark_Bit(MARK)

// func readBMI(s *Sequence, at *Mark, units int, blocks []jpegkernel.Block, order *[64]uint8)
TEXT ·readBMI(SB), NOSPLIT, $32-56
	MOVQ s+0(FP), AX
	MOVQ at+8(FP), MARK
	MOVQ units+16(FP), BX
	MOVQ blocks_base+24(FP), BLOCK
	MOVQ order+48(FP), ORDER
	BEGIN

single:
	ONE_CODE
	LEVEL
	MOVL    $const_lastFrequency, CX
	CMPL    K, CX
	CMOVLCS K, CX
	MOVBLZX (ORDER)(CX*1), CX
	MOVW    DX, (BLOCK)(CX*2)
	JB      pair
	JMP     endBlock

block:
	BEGIN_BLOCK
	MOVW DX, (BLOCK)
	PCALIGN $32

pair:
	INDEX(const_shortBits)
	MOVQ    Coding_pairs(CODING)(BX*8), AX
	LOAD_WINDOW
	MOVBLZX (Coding_pairs+pair_second)(CODING)(BX*8), DX
	ADDL    K, DX
	CMPL    DX, $const_lastFrequency
	JAE     single
	CONSUME
	MOVBLZX AH, CX
	ADDL    K, CX
	MOVBLZX (Coding_pairs+pair_advance)(CODING)(BX*8), BX
	ADDL    BX, K
	MOVBLZX (ORDER)(CX*1), CX
	MOVBLZX (ORDER)(DX*1), DX
	SHRQ    $32, AX
	MOVW    AX, (BLOCK)(CX*2)
	SHRL    $16, AX
	MOVW    AX, (BLOCK)(DX*2)
	TESTL   $const_blockEnds, BX
	JZ      pair

endBlock:
	ADDQ $128, BLOCK
	END_BLOCK
	RET

// func skipBMI(s *Sequence, at *Mark, units int)
TEXT ·skipBMI(SB), NOSPLIT, $32-24
	MOVQ s+0(FP), AX
	MOVQ at+8(FP), MARK
	MOVQ units+16(FP), BX
	BEGIN

single:
	ONE_CODE
	CMPL K, $const_lastFrequency
	JB   leap
	JMP  endBlock

block:
	BEGIN_BLOCK
	PCALIGN $32

leap:
	INDEX(const_leapBits)
	MOVWLZX Coding_leaps(CODING)(BX*2), AX
	LOAD_WINDOW
	MOVBLZX AH, DX
	ADDL    K, DX
	MOVL    DX, CX
	ANDL    $(const_blockEnds-1), CX
	CMPL    CX, $const_lastFrequency
	JAE     single
	CONSUME
	MOVL    DX, K
	CMPL    K, $const_lastFrequency
	JB      leap

endBlock:
	END_BLOCK
	RET
