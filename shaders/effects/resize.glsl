// A wide texel is colour times alpha, with room for a filter to overshoot.

// Divides the weights out of a sum.
ivec4 roundWide(ivec4 sum) { return (sum + (1 << (FILTER_BITS - 1))) >> FILTER_BITS; }

// The nearest straight colour.
ivec4 narrow(ivec4 wide) {
    if (wide.a < 128) return ivec4(0);
    uint a = uint(wide.a);
    return ivec4((255u * uvec3(clamp(wide.rgb, 0, wide.a)) + (a >> 1)) / a, div255(min(a, 65025u)));
}
