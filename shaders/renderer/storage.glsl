// Three arrays hold all that a pass reads: pictures' texels, draw records, and
// tile lists. They are buffer textures where those are long enough, and
// otherwise 2D textures read row by row.

#if ROW_SHIFT > 0
#define Store usampler2D
uvec4 element(Store store, int i) {
    return texelFetch(store, ivec2(i & ((1 << ROW_SHIFT) - 1), i >> ROW_SHIFT), 0);
}
#else
#define Store usamplerBuffer
uvec4 element(Store store, int i) { return texelFetch(store, i); }
#endif

uniform Store pool, records, lists;

ivec2 halves(uint xy) { return ivec2(xy & 65535u, xy >> 16); }
uint joined(ivec2 xy) { return uint(xy.x | xy.y << 16); }

// Records and lists that the device makes itself are in storage buffers.
#ifdef BUFFER_ACCESS
layout(std430, binding = RECORDS_BINDING) BUFFER_ACCESS buffer Records { uvec4 recordQuads[]; };
layout(std430, binding = LISTS_BINDING) BUFFER_ACCESS buffer Lists { uint listWords[]; };
uvec4 recordQuad(int i) { return recordQuads[i]; }
int listWord(int i) { return int(listWords[i]); }
#define WORDS_PER_TILE 2
#elif STACK_QUADS > 0
uniform uvec4 stackRecords[STACK_QUADS];
uvec4 recordQuad(int i) { return stackRecords[i]; }
#else
uvec4 recordQuad(int i) { return element(records, i); }
int listWord(int i) { return int(element(lists, i).r); }
#define WORDS_PER_TILE 1 // a list ends where the next starts
#endif

uniform ivec2 tileOrigin; // the first pixel of the first tile
uniform ivec2 tiles;      // across and down
uniform int tileShift;
