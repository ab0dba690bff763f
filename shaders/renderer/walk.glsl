// A pixel walks the list of draws in its tile, and is written once.

uniform ivec2 tileOrigin; // the first pixel of the first tile
uniform int tileShift, tileColumns;
uniform int skip;         // draws of each list that earlier rounds have done
uniform uint background;  // what a pixel starts as, unless the pass is to RESUME

Draw listed(int i) { return readDraw(int(element(lists, i).r) * DRAW_QUADS); }

uvec4 walk(ivec2 pixel, uvec4 canvas) {
    ivec2 tile = (pixel - tileOrigin) >> tileShift;
    int t = tile.y * tileColumns + tile.x;
    int first = int(element(lists, t).r) + skip;
    int end = min(int(element(lists, t + 1).r), first + DRAWS_PER_ROUND);

    if (TOP_DOWN) {
        // Nothing shows through a hard draw's visible texel. Look for the
        // highest, and note how far up there is anything to blend over it.
        int i = end - 1;
        for (end = first; i >= first; i--) {
            Draw draw = listed(i);
            if (!touches(draw, pixel)) continue;
            if (!HAS(draw, HARD)) {
                end = max(end, i + 1);
                continue;
            }
            uvec4 top = texel(draw, pixel - halves(draw.corner));
            if (top.a != 0u) {
                canvas = top;
                break;
            }
        }
        if ((ALL & HARD) != 0u) return canvas;
        first = i + 1;
    }
    for (int i = first; i < end; i++) {
        Draw draw = listed(i);
        if (touches(draw, pixel)) canvas = apply(draw, pixel, canvas);
    }
    return canvas;
}
