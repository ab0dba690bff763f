// A pass makes a texture from others, a texel at a time: its file defines make().
// It reads its parameters from p, and each input by a function of the slot's name.

uniform uvec4 constants[CONSTANT_QUADS];
uniform ivec2 origin; // the texel at the target's corner

uvec4 recordQuad(int i) { return constants[i] | UNKNOWN_ZERO; }

// A texel or, beyond the edges, the nearest one that there is.
uvec4 nearestTexel(usampler2D from, ivec2 at) { return texelFetch(from, clamp(at, ivec2(0), textureSize(from, 0) - 1), 0); }

uvec4 tableEntry(usampler2D table, int i) { return texelFetch(table, ivec2(i & ((1 << TABLE_SHIFT) - 1), i >> TABLE_SHIFT), 0); }

// Pixels are stored packed. Every other format has a channel for each number.
ivec4 fromPixel(uvec4 stored) { return ivec4(unpack(stored.r)); }
uvec4 toPixel(ivec4 texel) { return uvec4(pack(uvec4(texel))); }

// Packs sixteen bytes into a wide texel.
ivec4 toMap(ivec4 a, ivec4 b, ivec4 c, ivec4 d) { return ivec4(toPixel(a).r, toPixel(b).r, toPixel(c).r, toPixel(d).r); }
