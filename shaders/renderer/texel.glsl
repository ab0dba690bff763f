// What a draw reads from the pool.

// A program is compiled for the features that SOME and ALL of a pass's draws
// have, so most of these tests cost nothing.
#define HAS(draw, feature) ((SOME & (feature)) != 0u && ((ALL & (feature)) != 0u || (draw.features & (feature)) != 0u))

int strideOf(Draw draw) { return halves(draw.strideAndOpacity).x; }

uint word(Draw draw, int picture, ivec2 at) { return element(pool, picture + at.y * strideOf(draw) + at.x).r; }

uvec4 stored(Draw draw, int picture, ivec2 at) { return unpack(word(draw, picture, at)); }

bool keyed(Draw draw, uint texel) {
    if (HAS(draw, TOLERANCE)) return keyMatches(unpack(texel).rgb, unpack(draw.color).rgb, draw.color >> 24);
    return HAS(draw, KEY) && (texel ^ draw.color) << 8 == 0u;
}

// The layer's texel, keyed and masked.
uvec4 texel(Draw draw, ivec2 at) {
    uint rgba = HAS(draw, PICTURE) ? word(draw, draw.picture, at) : draw.color;
    uvec4 t = unpack(rgba);
    if (keyed(draw, rgba)) t.a = 0u;
    if (HAS(draw, MATTE)) t.a = mul(t.a, stored(draw, draw.mask, at).a);
    return t;
}

// A HARD draw's texel is opaque where it shows, and so needs no unpacking.
bool shows(Draw draw, ivec2 at, out uint rgba) {
    rgba = HAS(draw, PICTURE) ? word(draw, draw.picture, at) : draw.color;
    uint alpha = HAS(draw, MATTE) ? rgba & word(draw, draw.mask, at) : rgba;
    return alpha >> 24 != 0u && !keyed(draw, rgba);
}

uint fogThreshold(int table, uint level) { return element(pool, table + int(level)).r; }

// Only a steep fog's table holds thresholds. The others' are explained in fog/lookup.go.
uint fogAt(Draw draw, Fog fog, ivec2 at) {
    if (HAS(draw, DEPTH)) return element(pool, fog.table + int(stored(draw, draw.picture, at).a)).r;
    uvec2 r = fogOffset(halves(draw.corner) + at, ivec2(fog.originX, fog.originY), fog.shift);
    uint squared = r.x * r.x + r.y * r.y;
    if (HAS(draw, STEEP)) return fogLevel(fog.table, squared);
    int bucket = (floatBitsToInt(float(squared) + 256.0) >> BUCKET_SHIFT) - FIRST_BUCKET;
    return (element(pool, fog.table + bucket).r + squared) >> 24;
}

uvec4 fogTexel(Draw draw, Fog fog, ivec2 at) {
    uint level = fogAt(draw, fog, at);
    if (HAS(draw, MATTE)) level = mul(level, stored(draw, draw.mask, at).a);
    return uvec4(unpack(draw.color).rgb, level);
}
