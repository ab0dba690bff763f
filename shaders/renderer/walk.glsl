// A column of pixels walks the list of draws in its tile, and is written once.
// A taller column reads the list and the records fewer times.

uniform int skip; // draws of each list that earlier rounds have done

Draw listed(int i) { return readDraw(listWord(i) * DRAW_QUADS); }

// Nothing shows through a hard draw's visible texel. This finds each pixel's
// highest, and narrows [first, end) to what may lie over those.
void findHighest(ivec2 top, inout uint canvas[COLUMN], inout int first, inout int end, out int highest[COLUMN]) {
    int i = end - 1, unfound = COLUMN;
    for (int y = 0; y < COLUMN; y++) highest[y] = -1;
    for (end = first; i >= first && unfound > 0; i--) {
        Draw draw = listed(i);
        if (!HAS(draw, HARD)) {
            end = max(end, i + 1);
            continue;
        }
        // With no branch in it, the compiler unrolls this.
        for (int y = 0; y < COLUMN; y++) {
            ivec2 at = top + ivec2(0, y) - halves(draw.corner);
            ivec2 within = clamp(at, ivec2(0), halves(draw.end) - halves(draw.corner) - 1);
            uint rgba;
            bool hit = shows(draw, within, rgba) && at == within && highest[y] < 0;
            canvas[y] = hit ? rgba : canvas[y];
            highest[y] = hit ? i : highest[y];
            unfound -= int(hit);
        }
    }
    first = i + 1;
}

void walk(ivec2 top, inout uint canvas[COLUMN]) {
    ivec2 tile = (top - tileOrigin) >> tileShift;
    int t = (tile.y * tiles.x + tile.x) * WORDS_PER_TILE;
    int end = listWord(t + 1), first = min(listWord(t) + skip, end);
    end = min(end, first + DRAWS_PER_ROUND);

    int highest[COLUMN];
    if (TOP_DOWN) findHighest(top, canvas, first, end, highest);
    if (TOP_DOWN && (ALL & HARD) != 0u) return;
    for (int i = first; i < end; i++) {
        Cursor c = cursorAt(listed(i), top);
        for (int y = 0; y < COLUMN; y++) {
            if ((!TOP_DOWN || i > highest[y]) && touches(c.draw, c.at)) canvas[y] = pack(apply(c, unpack(canvas[y])));
            move(c, ivec2(0, 1));
        }
    }
}
