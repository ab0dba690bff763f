// What one draw does to one pixel: sample, then combine.

// A Cursor is a draw as one pixel sees it. Moving it to the next pixel takes a
// few additions, where reading the records again would take many fetches.
struct Cursor {
    Draw draw;
    ivec2 at; // from the draw's corner
    Window window;
    Fog fog;
    uvec3 tint;
};

// Outside the draw's box the window's sums may wrap round, and they wrap back inside it.
void move(inout Cursor c, ivec2 by) {
    Window w = c.window;
    ivec2 turned = ivec2(w.cosine * by.x + w.sine * by.y, w.cosine * by.y - w.sine * by.x);
    c.at += by;
    c.window.edges += ivec4(turned, -turned);
    c.window.highU.x += w.highU.y * by.x + w.highU.z * by.y;
    c.window.highV.x += w.highV.y * by.x + w.highV.z * by.y;
    c.window.lowU.x += w.lowU.y * uint(by.x) + w.lowU.z * uint(by.y);
    c.window.lowV.x += w.lowV.y * uint(by.x) + w.lowV.z * uint(by.y);
}

Cursor cursorAt(Draw draw, ivec2 pixel) {
    Cursor c = Cursor(draw, ivec2(0), NO_WINDOW, NO_FOG, uvec3(255u));
    if (HAS(draw, NEAREST | LINEAR)) c.window = readWindow(draw.more);
    if (HAS(draw, FOG)) c.fog = readFog(draw.more);
    if (HAS(draw, TINTED)) c.tint = unpack(recordQuad(draw.more - 1).r).rgb;
    move(c, pixel - halves(draw.corner));
    return c;
}

// Left of or above the corner, an offset wraps round to something large.
bool touches(Draw draw, ivec2 at) { return all(lessThan(uvec2(at), uvec2(halves(draw.end) - halves(draw.corner)))); }

uint opacityOf(Draw draw) { return HAS(draw, FADED) ? draw.strideAndOpacity >> 16 & 255u : 255u; }

ivec2 position(Window w) { return ivec2(w.highU.x, w.highV.x) + ivec2(uvec2(w.lowU.x, w.lowV.x) >> FINE_BITS); }

Sample filtered(Draw draw, Window w) {
    uint opacity = feather(w.edges, opacityOf(draw));
    if (opacity == 0u) return Sample(uvec4(0u), 0u);
    ivec2 a, b;
    uvec2 weight;
    neighbours(position(w), ivec2(w.width, w.height), a, b, weight);
    return bilinear(texel(draw, a), texel(draw, ivec2(b.x, a.y)), texel(draw, ivec2(a.x, b.y)), texel(draw, b), weight, opacity);
}

uvec4 combine(Draw draw, Sample s, uvec3 tint, uvec4 canvas) {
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
uvec4 apply(Cursor c, uvec4 canvas) {
    Draw draw = c.draw;
    ivec2 at = c.at;
    if (HAS(draw, NEAREST)) {
        if (!inside(c.window.edges)) return canvas;
        at = nearest(position(c.window), ivec2(c.window.width, c.window.height));
    }
    if (HAS(draw, AND_OR | AND_XOR)) {
        uvec3 mask = stored(draw, draw.mask, at).rgb, sprite = stored(draw, draw.picture, at).rgb;
        return HAS(draw, AND_XOR) ? andXor(mask, sprite, canvas) : andOr(mask, sprite, canvas);
    }
    Sample s;
    if (HAS(draw, LINEAR)) {
        s = filtered(draw, c.window);
    } else {
        s = cover(HAS(draw, FOG) ? fogTexel(draw, c.fog, at) : texel(draw, at), opacityOf(draw));
    }
    return combine(draw, s, c.tint, canvas);
}
