// A stack of a few layers needs no lists. Its records are uniforms, and the
// program is compiled for each layer's own features.

// A layer whose texels line up takes no branch, so that a GPU can start the
// loads of many layers before it waits for the first.
uvec4 layer(int i, uint features, ivec2 pixel, uvec4 canvas) {
    Draw draw = readDraw(i * DRAW_QUADS);
    draw.features = features;
    Cursor c = cursorAt(draw, pixel);
    bool hit = touches(draw, c.at);
    if (HAS(draw, NEAREST | LINEAR) && !hit) return canvas;
    c.at = hit ? c.at : ivec2(0);
    if (HAS(draw, HARD)) {
        uvec4 t = texel(draw, c.at);
        return hit && t.a != 0u ? t : canvas;
    }
    uvec4 after = apply(c, canvas);
    return hit ? after : canvas;
}

#define LAYER(i, features) c = layer(i, features, top + ivec2(0, y), c);

void walk(ivec2 top, inout uint canvas[COLUMN]) {
    for (int y = 0; y < COLUMN; y++) {
        uvec4 c = unpack(canvas[y]);
        STACK
        canvas[y] = pack(c);
    }
}
