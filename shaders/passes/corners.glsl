// A matte of rounded corners. Lengths are in 16ths of a pixel. Squares may wrap
// round 32 bits: near the circle their difference is still right.

ivec4 make(ivec2 at) {
    ivec2 past = max(p.Radius - 16 * min(at, p.Size - 1 - at) - 8, 0);
    ivec3 whole = ivec3(past, p.Radius) >> 4;
    int coarse = whole.z * whole.z - whole.x * whole.x - whole.y * whole.y, band = (p.Radius >> 1) + 8;
    if (min(past.x, past.y) == 0 || coarse > band) return ivec4(0, 0, 0, 255);
    if (coarse < -band) return ivec4(0);
    uvec3 fine = uvec3(past, p.Radius + 8);
    int depth = clamp(int(fine.z * fine.z - fine.x * fine.x - fine.y * fine.y), 0, 32 * p.Radius);
    return ivec4(0, 0, 0, (depth * p.Gain + (1 << 22)) >> 23);
}
