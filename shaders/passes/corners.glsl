// The coverage of a picture with rounded corners. Lengths are in 16ths of a pixel.
// Squares may wrap round 32 bits: near the circle their difference is still right.
int cornerCoverage(ivec2 at, ivec2 size, int radius, int gain) {
    ivec2 past = max(radius - 16 * min(at, size - 1 - at) - 8, 0);
    ivec3 whole = ivec3(past, radius) >> 4;
    int coarse = whole.z * whole.z - whole.x * whole.x - whole.y * whole.y, band = (radius >> 1) + 8;
    if (min(past.x, past.y) == 0 || coarse > band) return 255;
    if (coarse < -band) return 0;
    uvec3 fine = uvec3(past, radius + 8);
    int depth = clamp(int(fine.z * fine.z - fine.x * fine.x - fine.y * fine.y), 0, 32 * radius);
    return (depth * gain + (1 << 22)) >> 23;
}

ivec4 make(ivec2 at) { return ivec4(0, 0, 0, cornerCoverage(at, p.Size, p.Radius, p.Gain)); }
