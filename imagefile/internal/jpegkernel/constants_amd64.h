// Each of these defines a 32-byte constant that repeats its values.

#define QUADS(name, v) \
	DATA name<>+0(SB)/8, $(v); \
	DATA name<>+8(SB)/8, $(v); \
	DATA name<>+16(SB)/8, $(v); \
	DATA name<>+24(SB)/8, $(v); \
	GLOBL name<>(SB), RODATA|NOPTR, $32

#define LONGS(name, v) QUADS(name, (v)*0x100000001)
#define WORDS(name, a, b) LONGS(name, (((b)&0xffff)<<16)|((a)&0xffff))
#define BYTES(name, a, b) WORDS(name, ((b)<<8)|(a), ((b)<<8)|(a))
