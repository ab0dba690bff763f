//go:build !purego

#include "textflag.h"
#include "go_asm.h"
#include "constants_amd64.h"

// The factors of inverseEven and inverseOdd, for each pair of frequencies.
WORDS(outer, 8192, 8192)
WORDS(inner, 8192, -8192)
WORDS(outerSlope, 10703, 4433)
WORDS(innerSlope, 4433, -10704)
WORDS(low0, 11363, 9633)
WORDS(high0, 6437, 2260)
WORDS(low1, 9633, -2259)
WORDS(high1, -11362, -6436)
WORDS(low2, 6437, -11362)
WORDS(high2, 2261, 9633)
WORDS(low3, 2260, -6436)
WORDS(high3, 9633, -11363)

LONGS(columnBias, 1<<(const_columnShift-1))
LONGS(rowBias, (128<<const_rowShift)+(1<<(const_rowShift-1)))

// Transposes four bytes by four.
DATA transpose<>+0(SB)/8, $0x0d0905010c080400
DATA transpose<>+8(SB)/8, $0x0f0b07030e0a0602
GLOBL transpose<>(SB), RODATA|NOPTR, $16

// ODD turns the even part in first into two samples, first and last.
#define ODD(low, high, shift, first, last) \
	VPMADDWD low<>(SB), Y10, Y8; \
	VPMADDWD high<>(SB), Y11, Y9; \
	VPADDD   Y9, Y8, Y8; \
	VPSUBD   Y8, first, last; \
	VPADDD   Y8, first, first; \
	VPSRAD   $shift, first, first; \
	VPSRAD   $shift, last, last

// PASS takes frequencies 0 and 4 in Y8, 2 and 6 in Y9, 1 and 3 in Y10, and 5 and
// 7 in Y11, for eight transforms. It leaves samples 0 and 1 in Y0, 2 and 3 in Y2,
// 4 and 5 in Y4, and 6 and 7 in Y6, as words.
#define PASS(bias, shift) \
	VPMADDWD  outer<>(SB), Y8, Y0; \
	VPMADDWD  inner<>(SB), Y8, Y1; \
	VPMADDWD  outerSlope<>(SB), Y9, Y4; \
	VPMADDWD  innerSlope<>(SB), Y9, Y5; \
	VPADDD    bias, Y0, Y0; \
	VPADDD    bias, Y1, Y1; \
	VPSUBD    Y4, Y0, Y3; \
	VPSUBD    Y5, Y1, Y2; \
	VPADDD    Y4, Y0, Y0; \
	VPADDD    Y5, Y1, Y1; \
	ODD(low0, high0, shift, Y0, Y7); \
	ODD(low1, high1, shift, Y1, Y6); \
	ODD(low2, high2, shift, Y2, Y5); \
	ODD(low3, high3, shift, Y3, Y4); \
	VPACKSSDW Y1, Y0, Y0; \
	VPACKSSDW Y3, Y2, Y2; \
	VPACKSSDW Y5, Y4, Y4; \
	VPACKSSDW Y7, Y6, Y6

#define DEQUANTISE(at, to) \
	VMOVDQU at(SI), to; \
	VPMULLW at(DX), to, to

#define STORE4(upper, lower, to) \
	VMOVQ   upper, (to); \
	VMOVHPS upper, (to)(R8*1); \
	VMOVQ   lower, (to)(R8*2); \
	VMOVHPS lower, (to)(R11*1)

// func inverseAVX2(dst []byte, stride, step int, src *Block, every, count int, divisors *Block)
TEXT ·inverseAVX2(SB), NOSPLIT, $0-72
	MOVQ           dst_base+0(FP), DI
	MOVQ           stride+24(FP), R8
	MOVQ           step+32(FP), R9
	MOVQ           src+40(FP), SI
	MOVQ           every+48(FP), R10
	MOVQ           count+56(FP), CX
	MOVQ           divisors+64(FP), DX
	SHLQ           $7, R10
	LEAQ           (R8)(R8*2), R11
	VMOVDQU        columnBias<>(SB), Y12
	VMOVDQU        rowBias<>(SB), Y13
	VBROADCASTI128 transpose<>(SB), Y14

block:
	DEQUANTISE(0, Y8)
	DEQUANTISE(32, Y9)
	DEQUANTISE(64, Y10)
	DEQUANTISE(96, Y11)
	PASS(Y12, const_columnShift)

	// The columns are in pairs already, so only pairs are transposed.
	VSHUFPS    $0x88, Y2, Y0, Y1
	VSHUFPS    $0xdd, Y2, Y0, Y3
	VSHUFPS    $0x88, Y6, Y4, Y5
	VSHUFPS    $0xdd, Y6, Y4, Y7
	VPERM2I128 $0x20, Y5, Y1, Y8
	VPERM2I128 $0x20, Y7, Y3, Y9
	VPERM2I128 $0x31, Y5, Y1, Y10
	VPERM2I128 $0x31, Y7, Y3, Y11
	PASS(Y13, const_rowShift)

	VPACKUSWB    Y2, Y0, Y0
	VPACKUSWB    Y6, Y4, Y4
	VPSHUFB      Y14, Y0, Y0
	VPSHUFB      Y14, Y4, Y4
	VPUNPCKHDQ   Y4, Y0, Y1
	VPUNPCKLDQ   Y4, Y0, Y0
	VEXTRACTI128 $1, Y0, X2
	VEXTRACTI128 $1, Y1, X3
	LEAQ         (DI)(R8*4), AX
	STORE4(X0, X1, DI)
	STORE4(X2, X3, AX)

	ADDQ R9, DI
	ADDQ R10, SI
	DECQ CX
	JNZ  block
	VZEROUPPER
	RET
