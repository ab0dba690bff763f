// Makes a draw of one of a crowd's placements, which come just as they lie in
// the host's memory. Each cell has a record for the rest to be filled into,
// whose box is the part of the cell that shows.

uniform int firstWord, firstCell; // where the placements and those records start
uniform ivec2 crowdCorner;
uniform ivec4 crowdBox;           // to clip to: corner and end
uniform uint crowdShade;          // the layer's tint and opacity

uint placementWord(int i);

struct Placed {
    Draw draw;
    uvec3 tint;
    ivec2 inset; // from the sprite's corner to its box's, in 256ths of a pixel
};

Placed place(int i) {
    int first = firstWord + i * PLACEMENT_WORDS;
    ivec2 at = ivec2(placementWord(first + AT_WORD), placementWord(first + AT_WORD + 1));
    Draw draw = readDraw(firstCell + int(placementWord(first + CELL_WORD)) * DRAW_QUADS);
    // A fade and a tint are stored as 255 less themselves.
    uvec4 shade = div255(unpack(~placementWord(first + FADE_WORD)).gbar * unpack(crowdShade));

    bool between = (draw.features & LINEAR) != 0u;
    ivec2 fraction = between ? at & 255 : ivec2(0);
    ivec2 origin = crowdCorner + (at >> 8) + (between ? ivec2(0) : at >> 7 & 1);
    ivec2 corner = max(origin + halves(draw.corner), crowdBox.xy);
    ivec2 end = min(origin + halves(draw.end) + sign(fraction), crowdBox.zw);
    bool seen = all(lessThan(corner, end)) && (shade.a > 0u || (draw.features & FADED) == 0u);
    draw.corner = seen ? joined(corner) : 0u;
    draw.end = seen ? joined(end) : 0u;
    ivec2 cut = corner - origin;
    int skipped = between ? 0 : cut.y * halves(draw.strideAndOpacity).x + cut.x;
    draw.picture += skipped;
    draw.mask += skipped;
    draw.strideAndOpacity |= shade.a << 16;
    return Placed(draw, shade.rgb, cut * 256 - fraction);
}
