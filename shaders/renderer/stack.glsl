// A stack of a few layers needs no lists. Its records are uniforms, and the
// program is compiled for each layer's own features, with no loop or branch
// left between them.

uvec4 layer(int i, uint features, ivec2 pixel, uvec4 canvas) {
    Draw draw = readDraw(i * DRAW_QUADS);
    draw.features = features;
    if (!touches(draw, pixel)) return canvas;
    if (!HAS(draw, HARD)) return apply(draw, pixel, canvas);
    uvec4 t = texel(draw, pixel - halves(draw.corner));
    return t.a == 0u ? canvas : t;
}

#define LAYER(i, features) c = layer(i, features, top + ivec2(0, y), c);

void walk(ivec2 top, inout uint canvas[COLUMN]) {
    for (int y = 0; y < COLUMN; y++) {
        uvec4 c = unpack(canvas[y]);
        STACK
        canvas[y] = pack(c);
    }
}
