// RGB to limited-range BT.709, which is what video is written in.

int toLuma(ivec3 c) { return ((dot3(c, ivec3(5983, 20127, 2032)) + 16384) >> 15) + 16; }

// Cb and Cr of the sum of eight colours.
ivec2 toChroma(ivec3 sum) {
    return ((ivec2(dot3(sum, ivec3(-3298, -11094, 14392)), dot3(sum, ivec3(14392, -13072, -1320))) + 131072) >> 18) + 128;
}
