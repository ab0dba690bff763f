// A wide texel is colour times alpha, with room for a filter to overshoot.

// Divides the weights out of a sum.
ivec4 roundWide(ivec4 sum) { return (sum + (1 << (FILTER_BITS - 1))) >> FILTER_BITS; }

// The nearest straight colour.
ivec4 narrow(ivec4 wide) {
    if (wide.a < 128) return ivec4(0);
    uint a = uint(wide.a);
    return ivec4((255u * uvec3(clamp(wide.rgb, 0, wide.a)) + (a >> 1)) / a, div255(min(a, 65025u)));
}

// A plane's filters have two weights in each word.
int weighPair(ivec2 samples, int weights) { return samples.x * ((weights << 16) >> 16) + samples.y * (weights >> 16); }

// These divide the weights out of a filter's sum: down a column, and then along a row.
int roundColumn(int sum) { return clamp(((sum >> (FILTER_BITS - COLUMN_BITS - 1)) + 1) >> 1, 0, 32767); }
int roundRow(int sum) { return clamp(((sum >> (FILTER_BITS + COLUMN_BITS - 1)) + 1) >> 1, 0, DEEP_MAX); }
