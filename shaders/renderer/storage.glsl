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

#if STACK_QUADS > 0
uniform uvec4 stackRecords[STACK_QUADS];
uvec4 recordQuad(int i) { return stackRecords[i]; }
#else
uvec4 recordQuad(int i) { return element(records, i); }
#endif
