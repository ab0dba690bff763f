// Finds which of 128 draws reach one column or row of tiles.

uniform int count;

void main() {
    int line = int(gl_GlobalInvocationID.x), quad = int(gl_GlobalInvocationID.y);
    if (line >= tiles.x + tiles.y) return;
    if (line == 0 && quad == 0) listWords[TAKEN] = uint(TAKEN + 1);

    bool isRow = line >= tiles.x;
    int low = isRow ? tileOrigin.y + ((line - tiles.x) << tileShift) : tileOrigin.x + (line << tileShift);
    uvec4 mask = uvec4(0u);
    for (int word = 0; word < 4; word++) {
        uint bits = 0u;
        for (int first = quad * 128 + word * 32, i = first; i < min(first + 32, count); i++) {
            Draw draw = readDraw(i * DRAW_QUADS);
            ivec2 corner = halves(draw.corner), end = halves(draw.end);
            ivec2 span = isRow ? ivec2(corner.y, end.y) : ivec2(corner.x, end.x);
            bits |= uint(span.x < low + (1 << tileShift) && span.y > low) << (i - first);
        }
        mask = uvec4(mask.yzw, bits);
    }
    masks[line * maskQuads + quad] = mask;
}
