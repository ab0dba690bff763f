//go:build !purego

#include "textflag.h"
#include "go_asm.h"
#include "constants_amd64.h"

// The factors of Unit.load, for red with blue and for green with alpha.
WORDS(lumaRB, 9798, 3735)
WORDS(lumaG, 19235, 0)
WORDS(cbRB, -5529, 16384)
WORDS(cbG, -10855, 0)
WORDS(crRB, 16384, -2664)
WORDS(crG, -13720, 0)
WORDS(lowBytes, 255, 255)
WORDS(grey, 128<<const_sampleBits, 128<<const_sampleBits)

DATA chromaOrder<>+0(SB)/8, $0x0703060205010400
GLOBL chromaOrder<>(SB), RODATA|NOPTR, $8

// LUMA8 reads eight pixels, and leaves their channels in rb and ga.
#define LUMA8(from, rb, ga, to) \
	VMOVDQU  from, rb; \
	VPSRLW   $8, rb, ga; \
	VPAND    Y15, rb, rb; \
	VPMADDWD Y14, rb, to; \
	VPMADDWD Y13, ga, Y10; \
	VPADDD   Y10, to, to; \
	VPSRLD   $(15-const_sampleBits), to, to

#define LUMA16(at, rb0, ga0, rb1, ga1) \
	LUMA8((SI), rb0, ga0, Y8); \
	LUMA8(32(SI), rb1, ga1, Y9); \
	VPACKSSDW Y9, Y8, Y8; \
	VPERMQ    $0xd8, Y8, Y8; \
	VPSUBW    Y12, Y8, Y8; \
	VMOVDQU   Y8, at(DI)(AX*2); \
	ADDQ      DX, SI

#define CHROMA(rb, g, to) \
	VPMADDWD rb<>(SB), Y0, to; \
	VPMADDWD g<>(SB), Y1, Y10; \
	VPADDD   Y10, to, to; \
	VPSRAD   $(17-const_sampleBits), to, to

// func loadAVX2(u *Unit, src []color.NRGBA, stride int)
TEXT ·loadAVX2(SB), NOSPLIT, $0-40
	MOVQ      u+0(FP), DI
	MOVQ      src_base+8(FP), SI
	MOVQ      stride+32(FP), DX
	SHLQ      $2, DX
	XORQ      AX, AX
	VPMOVZXBD chromaOrder<>(SB), Y11
	VMOVDQU   grey<>(SB), Y12
	VMOVDQU   lumaG<>(SB), Y13
	VMOVDQU   lumaRB<>(SB), Y14
	VMOVDQU   lowBytes<>(SB), Y15

twoRows:
	LUMA16(0, Y0, Y1, Y2, Y3)
	LUMA16(32, Y4, Y5, Y6, Y7)
	VPADDW    Y4, Y0, Y0
	VPADDW    Y5, Y1, Y1
	VPADDW    Y6, Y2, Y2
	VPADDW    Y7, Y3, Y3
	VPHADDD   Y2, Y0, Y0
	VPHADDD   Y3, Y1, Y1
	CHROMA(cbRB, cbG, Y2)
	CHROMA(crRB, crG, Y3)
	VPACKSSDW Y3, Y2, Y2
	VPERMD    Y2, Y11, Y2
	VMOVDQU   Y2, 512(DI)(AX*1)
	ADDQ      $32, AX
	CMPQ      AX, $256
	JB        twoRows
	VZEROUPPER
	RET

WORDS(cos1, const_cos1, const_cos1)
WORDS(cos2, const_cos2, const_cos2)
WORDS(cos3, const_cos3, const_cos3)
WORDS(cos4, const_cos4, const_cos4)
WORDS(cos5, const_cos5, const_cos5)
WORDS(cos6, const_cos6, const_cos6)
WORDS(cos7, const_cos7, const_cos7)
WORDS(rootHalf, const_rootHalf, const_rootHalf)
WORDS(toWhole, 1<<(16-const_sampleBits), 1<<(16-const_sampleBits))

#define BUTTERFLY(a, b, sum, difference) \
	VPSUBW b, a, difference; \
	VPADDW b, a, sum

// ROTATE spoils a and b.
#define ROTATE(a, b, cos, sin, first, second) \
	VPMULHRSW cos<>(SB), a, first; \
	VPMULHRSW sin<>(SB), b, second; \
	VPMULHRSW sin<>(SB), a, a; \
	VPMULHRSW cos<>(SB), b, b; \
	VPADDW    second, first, first; \
	VPSUBW    b, a, second

// PASS is forwardColumn for sixteen columns, from Y8-Y15 to Y0-Y7.
#define PASS \
	BUTTERFLY(Y8, Y15, Y8, Y1); \
	BUTTERFLY(Y9, Y14, Y9, Y3); \
	BUTTERFLY(Y10, Y13, Y10, Y5); \
	BUTTERFLY(Y11, Y12, Y11, Y7); \
	BUTTERFLY(Y8, Y11, Y8, Y12); \
	BUTTERFLY(Y9, Y10, Y9, Y13); \
	VPMULHRSW cos4<>(SB), Y8, Y8; \
	VPMULHRSW cos4<>(SB), Y9, Y9; \
	BUTTERFLY(Y8, Y9, Y0, Y4); \
	ROTATE(Y12, Y13, cos2, cos6, Y2, Y6); \
	BUTTERFLY(Y3, Y5, Y8, Y9); \
	VPMULHRSW rootHalf<>(SB), Y8, Y8; \
	VPMULHRSW rootHalf<>(SB), Y9, Y9; \
	BUTTERFLY(Y1, Y8, Y10, Y11); \
	BUTTERFLY(Y7, Y9, Y12, Y13); \
	ROTATE(Y10, Y12, cos1, cos7, Y1, Y7); \
	ROTATE(Y11, Y13, cos5, cos3, Y5, Y3)

#define ZIP(lowOp, highOp, a, b, low, high) \
	lowOp  b, a, low; \
	highOp b, a, high

// TRANSPOSE turns both blocks, from Y0-Y7 to Y8-Y15.
#define TRANSPOSE \
	ZIP(VPUNPCKLWD, VPUNPCKHWD, Y0, Y1, Y8, Y9); \
	ZIP(VPUNPCKLWD, VPUNPCKHWD, Y2, Y3, Y10, Y11); \
	ZIP(VPUNPCKLWD, VPUNPCKHWD, Y4, Y5, Y12, Y13); \
	ZIP(VPUNPCKLWD, VPUNPCKHWD, Y6, Y7, Y14, Y15); \
	ZIP(VPUNPCKLDQ, VPUNPCKHDQ, Y8, Y10, Y0, Y1); \
	ZIP(VPUNPCKLDQ, VPUNPCKHDQ, Y9, Y11, Y2, Y3); \
	ZIP(VPUNPCKLDQ, VPUNPCKHDQ, Y12, Y14, Y4, Y5); \
	ZIP(VPUNPCKLDQ, VPUNPCKHDQ, Y13, Y15, Y6, Y7); \
	ZIP(VPUNPCKLQDQ, VPUNPCKHQDQ, Y0, Y4, Y8, Y9); \
	ZIP(VPUNPCKLQDQ, VPUNPCKHQDQ, Y1, Y5, Y10, Y11); \
	ZIP(VPUNPCKLQDQ, VPUNPCKHQDQ, Y2, Y6, Y12, Y13); \
	ZIP(VPUNPCKLQDQ, VPUNPCKHQDQ, Y3, Y7, Y14, Y15)

#define QUANTISE(at, row) \
	VPABSW    row, Y8; \
	VPMULHUW  at(SI), Y8, Y8; \
	VPMULHRSW Y9, Y8, Y8; \
	VPSIGNW   row, Y8, row; \
	VMOVDQU   row, at(DI)

// ZEROS marks the zeros in a quarter of the zigzag, from the bytes in Y0-Y3.
#define ZEROS(quarter, to) \
	VPSHUFB  (128*quarter)(DX), Y0, Y8; \
	VPSHUFB  (128*quarter+32)(DX), Y1, Y9; \
	VPSHUFB  (128*quarter+64)(DX), Y2, Y10; \
	VPSHUFB  (128*quarter+96)(DX), Y3, Y11; \
	VPOR     Y9, Y8, Y8; \
	VPOR     Y11, Y10, Y10; \
	VPOR     Y10, Y8, Y8; \
	VPCMPEQB Y12, Y8, to

#define NONZERO(lanes, to) \
	VPERM2I128 $lanes, Y5, Y4, Y8; \
	VPERM2I128 $lanes, Y7, Y6, Y9; \
	VPMOVMSKB  Y8, AX; \
	VPMOVMSKB  Y9, R8; \
	SHLQ       $32, R8; \
	ORQ        R8, AX; \
	NOTQ       AX; \
	MOVQ       AX, to

// func forwardAVX2(u *Unit, q *Quantiser, gather *shuffles)
TEXT ·forwardAVX2(SB), NOSPLIT, $0-24
	MOVQ u+0(FP), DI
	MOVQ q+8(FP), SI
	MOVQ gather+16(FP), DX
	LEAQ Unit_Nonzero(DI), BX
	MOVQ $3, CX

pair:
	VMOVDQU (DI), Y8
	VMOVDQU 32(DI), Y9
	VMOVDQU 64(DI), Y10
	VMOVDQU 96(DI), Y11
	VMOVDQU 128(DI), Y12
	VMOVDQU 160(DI), Y13
	VMOVDQU 192(DI), Y14
	VMOVDQU 224(DI), Y15
	PASS
	TRANSPOSE
	PASS

	VMOVDQU toWhole<>(SB), Y9
	QUANTISE(0, Y0)
	QUANTISE(32, Y1)
	QUANTISE(64, Y2)
	QUANTISE(96, Y3)
	QUANTISE(128, Y4)
	QUANTISE(160, Y5)
	QUANTISE(192, Y6)
	QUANTISE(224, Y7)

	VPACKSSWB Y1, Y0, Y0
	VPACKSSWB Y3, Y2, Y1
	VPACKSSWB Y5, Y4, Y2
	VPACKSSWB Y7, Y6, Y3
	VPXOR     Y12, Y12, Y12
	ZEROS(0, Y4)
	ZEROS(1, Y5)
	ZEROS(2, Y6)
	ZEROS(3, Y7)
	NONZERO(0x20, (BX))
	NONZERO(0x31, 8(BX))

	ADDQ $256, DI
	ADDQ $256, SI
	ADDQ $16, BX
	DECQ CX
	JNZ  pair
	VZEROUPPER
	RET
