// A preparing pass makes one picture from up to four, a pixel at a time.

uniform usampler2D input0, input1, input2, input3;
uniform uvec4 constants[CONSTANT_QUADS];
uniform ivec2 ring[8];

uvec4 recordQuad(int i) { return constants[i]; }

// A texel or, beyond the edges, the nearest one that there is.
uint nearestTexel(usampler2D from, ivec2 at) { return texelFetch(from, clamp(at, ivec2(0), textureSize(from, 0) - 1), 0).r; }
ivec4 tap(usampler2D from, ivec2 at) { return ivec4(unpack(nearestTexel(from, at))); }

const ivec2 CROSS[4] = ivec2[4](ivec2(-1, 0), ivec2(1, 0), ivec2(0, -1), ivec2(0, 1));

int leastAlpha(usampler2D from, ivec2 at) {
    int least = tap(from, at).a;
    for (int i = 0; i < 8; i++) least = min(least, tap(from, at + ring[i]).a);
    return least;
}

int screenReach(int direction) { return int(nearestTexel(input3, ivec2(direction & 63, direction >> 6))); }
