//go:build !purego

#include "textflag.h"
#include "constants_amd64.h"

#define ROWS(n, first, second) \
	MOVQ dst_base+0(FP), DI; \
	MOVQ dst_len+8(FP), n; \
	MOVQ first+24(FP), SI; \
	MOVQ second+48(FP), DX; \
	XORQ AX, AX

// The weights of two neighbours, for a new sample that is nearer the right or the left.
BYTES(nearRight, 3, 9)
BYTES(farRight, 1, 3)
BYTES(nearLeft, 9, 3)
BYTES(farLeft, 3, 1)

#define BETWEEN(at, nearWeights, farWeights, bias, to) \
	VMOVDQU    at(SI)(AX*1), to; \
	VMOVDQU    at(DX)(AX*1), Y4; \
	VPMADDUBSW nearWeights, to, to; \
	VPMADDUBSW farWeights, Y4, Y4; \
	VPADDW     bias, to, to; \
	VPADDW     Y4, to, to; \
	VPSRLW     $4, to, to

// func widenAVX2(dst, near, far []byte, even, odd uint16)
TEXT ·widenAVX2(SB), NOSPLIT, $0-76
	ROWS(CX, near_base, far_base)
	SHRQ         $1, CX
	MOVWLZX      even+72(FP), R8
	MOVWLZX      odd+74(FP), R9
	VMOVD        R8, X8
	VMOVD        R9, X9
	VPBROADCASTW X8, Y8
	VPBROADCASTW X9, Y9
	VMOVDQU      nearRight<>(SB), Y10
	VMOVDQU      farRight<>(SB), Y11
	VMOVDQU      nearLeft<>(SB), Y12
	VMOVDQU      farLeft<>(SB), Y13
	JMP          test

loop:
	BETWEEN(0, Y10, Y11, Y8, Y0)
	BETWEEN(1, Y12, Y13, Y9, Y1)
	BETWEEN(1, Y10, Y11, Y8, Y2)
	BETWEEN(2, Y12, Y13, Y9, Y3)
	VPSLLW     $8, Y1, Y1
	VPSLLW     $8, Y3, Y3
	VPOR       Y1, Y0, Y0
	VPOR       Y3, Y2, Y2
	VPUNPCKLWD Y2, Y0, Y1
	VPUNPCKHWD Y2, Y0, Y3
	VPERM2I128 $0x20, Y3, Y1, Y0
	VPERM2I128 $0x31, Y3, Y1, Y2
	VMOVDQU    Y0, (DI)(AX*2)
	VMOVDQU    Y2, 32(DI)(AX*2)
	ADDQ       $32, AX

test:
	CMPQ AX, CX
	JB   loop
	VZEROUPPER
	RET

BYTES(ones, 1, 1)
WORDS(byTurns, 1, 2)

#define AVERAGE(at, to) \
	VMOVDQU    at(SI)(AX*2), to; \
	VMOVDQU    at(DX)(AX*2), Y2; \
	VPMADDUBSW Y8, to, to; \
	VPMADDUBSW Y8, Y2, Y2; \
	VPADDW     Y9, to, to; \
	VPADDW     Y2, to, to; \
	VPSRLW     $2, to, to

// func halveAVX2(dst, upper, lower []byte)
TEXT ·halveAVX2(SB), NOSPLIT, $0-72
	ROWS(CX, upper_base, lower_base)
	VMOVDQU ones<>(SB), Y8
	VMOVDQU byTurns<>(SB), Y9
	JMP     test

loop:
	AVERAGE(0, Y0)
	AVERAGE(32, Y1)
	VPACKUSWB Y1, Y0, Y0
	VPERMQ    $0xd8, Y0, Y0
	VMOVDQU   Y0, (DI)(AX*1)
	ADDQ      $32, AX

test:
	CMPQ AX, CX
	JB   loop
	VZEROUPPER
	RET

// The factors of toRGB, halved. Red and blue take one whole chroma beside them.
WORDS(centre, 128, 128)
WORDS(toRed, 13173, 13173)
WORDS(toBlue, 25297, 25297)
WORDS(toGreen, -11277, -23401)
LONGS(half, 1<<14)
WORDS(opaque, 255, 255)

#define GREEN(chromas) \
	VPMADDWD Y11, chromas, chromas; \
	VPADDD   Y12, chromas, chromas; \
	VPSRAD   $15, chromas, chromas

// ADD turns chroma into red or blue.
#define ADD(factor, chroma) \
	VPMULHRSW factor, chroma, Y4; \
	VPADDW    Y0, chroma, chroma; \
	VPADDW    Y4, chroma, chroma

// func toRGBAVX2(dst []color.NRGBA, y, cb, cr []byte)
TEXT ·toRGBAVX2(SB), NOSPLIT, $0-96
	ROWS(CX, y_base, cb_base)
	MOVQ    cr_base+72(FP), BX
	VMOVDQU centre<>(SB), Y8
	VMOVDQU toRed<>(SB), Y9
	VMOVDQU toBlue<>(SB), Y10
	VMOVDQU toGreen<>(SB), Y11
	VMOVDQU half<>(SB), Y12
	VMOVDQU opaque<>(SB), Y13
	JMP     test

loop:
	VPMOVZXBW  (SI)(AX*1), Y0
	VPMOVZXBW  (DX)(AX*1), Y1
	VPMOVZXBW  (BX)(AX*1), Y2
	VPSUBW     Y8, Y1, Y1
	VPSUBW     Y8, Y2, Y2
	VPUNPCKLWD Y2, Y1, Y3
	VPUNPCKHWD Y2, Y1, Y4
	GREEN(Y3)
	GREEN(Y4)
	VPACKSSDW  Y4, Y3, Y3
	VPADDW     Y0, Y3, Y3
	ADD(Y10, Y1)
	ADD(Y9, Y2)

	VPACKUSWB  Y1, Y2, Y2       // red, then blue
	VPACKUSWB  Y13, Y3, Y3      // green, then alpha
	VPUNPCKLBW Y3, Y2, Y0
	VPUNPCKHBW Y3, Y2, Y1
	VPUNPCKLWD Y1, Y0, Y2
	VPUNPCKHWD Y1, Y0, Y3
	VPERM2I128 $0x20, Y3, Y2, Y0
	VPERM2I128 $0x31, Y3, Y2, Y1
	VMOVDQU    Y0, (DI)(AX*4)
	VMOVDQU    Y1, 32(DI)(AX*4)
	ADDQ       $16, AX

test:
	CMPQ AX, CX
	JB   loop
	VZEROUPPER
	RET
