// What one draw does to one pixel: sample, then combine.

// A program is compiled for the features that SOME and ALL of a pass's draws
// have, so most of these tests cost nothing.
#define HAS(draw, feature) ((SOME & (feature)) != 0u && ((ALL & (feature)) != 0u || (draw.features & (feature)) != 0u))

uint fogThreshold(int table, uint level) { return element(pool, table + int(level)).r; }

uint opacityOf(Draw draw) { return HAS(draw, FADED) ? draw.strideAndOpacity >> 16 & 255u : 255u; }

bool touches(Draw draw, ivec2 pixel) {
    // Left of or above the corner, the difference wraps round to something large.
    return all(lessThan(uvec2(pixel - halves(draw.corner)), uvec2(halves(draw.end) - halves(draw.corner))));
}

uint word(Draw draw, int picture, ivec2 at) { return element(pool, picture + at.y * halves(draw.strideAndOpacity).x + at.x).r; }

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

uvec4 fogTexel(Draw draw, ivec2 offset) {
    Fog fog = readFog(draw.more);
    uvec2 r = uvec2(0u);
    if (HAS(draw, DEPTH)) {
        r.x = stored(draw, draw.picture, offset).a;
    } else {
        r = fogOffset(halves(draw.corner) + offset, ivec2(fog.originX, fog.originY), fog.shift);
    }
    uint level = fogLevel(fog.table, r.x * r.x + r.y * r.y);
    if (HAS(draw, MATTE)) level = mul(level, stored(draw, draw.mask, offset).a);
    return uvec4(unpack(draw.color).rgb, level);
}

ivec4 edges(Window w, ivec2 offset) {
    ivec2 moved = ivec2(w.cosine * offset.x + w.sine * offset.y, w.cosine * offset.y - w.sine * offset.x);
    return w.edges + ivec4(moved, -moved);
}

// Only for pixels that the layer covers; elsewhere the products may overflow.
int along(ivec3 high, uvec3 low, ivec2 offset) {
    uint fine = low.x + low.y * uint(offset.x) + low.z * uint(offset.y);
    return high.x + high.y * offset.x + high.z * offset.y + int(fine >> FINE_BITS);
}

ivec2 position(Window w, ivec2 offset) {
    return ivec2(along(w.highU, w.lowU, offset), along(w.highV, w.lowV, offset));
}

Sample filtered(Draw draw, ivec2 offset) {
    Window w = readWindow(draw.more);
    uint opacity = feather(edges(w, offset), opacityOf(draw));
    if (opacity == 0u) return Sample(uvec4(0u), 0u);
    ivec2 a, b;
    uvec2 weight;
    neighbours(position(w, offset), ivec2(w.width, w.height), a, b, weight);
    return bilinear(cover(texel(draw, a), opacity), cover(texel(draw, ivec2(b.x, a.y)), opacity),
                    cover(texel(draw, ivec2(a.x, b.y)), opacity), cover(texel(draw, b), opacity), weight);
}

uvec4 combine(Draw draw, Sample s, uvec4 canvas) {
    uvec3 tint = uvec3(255u);
    if (HAS(draw, TINTED)) tint = unpack(recordQuad(draw.more - 1).r).rgb;
    if (HAS(draw, BLENDED)) {
        if (s.coverage == 0u) return canvas;
        uvec4 straight = over(s, uvec4(0u));
        if (HAS(draw, TINTED)) straight.rgb = div255(straight.rgb * tint);
        return blend(draw.strideAndOpacity >> 24, straight, canvas);
    }
    if (HAS(draw, TINTED)) s = tinted(s, tint);
    if (TRANSLUCENT && canvas.a != 255u) return over(s, canvas);
    return HAS(draw, MIX256) ? mix256(s, canvas) : overOpaque(s, canvas);
}

// Returns the canvas pixel after a draw that touches it.
uvec4 apply(Draw draw, ivec2 pixel, uvec4 canvas) {
    ivec2 at = pixel - halves(draw.corner);
    if (HAS(draw, NEAREST)) {
        Window w = readWindow(draw.more);
        if (!inside(edges(w, at))) return canvas;
        at = nearest(position(w, at), ivec2(w.width, w.height));
    }
    if (HAS(draw, AND_OR | AND_XOR)) {
        uvec3 mask = stored(draw, draw.mask, at).rgb, sprite = stored(draw, draw.picture, at).rgb;
        return HAS(draw, AND_XOR) ? andXor(mask, sprite, canvas) : andOr(mask, sprite, canvas);
    }
    Sample s;
    if (HAS(draw, LINEAR)) {
        s = filtered(draw, at);
    } else {
        s = cover(HAS(draw, FOG) ? fogTexel(draw, at) : texel(draw, at), opacityOf(draw));
    }
    return combine(draw, s, canvas);
}
