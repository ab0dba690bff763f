// uses: screen

ivec4 make(ivec2 at) {
    ivec4 total = ivec4(8);
    for (int i = 0; i < 16; i++) total += withCast(p.Keyer, picture(4 * at + ivec2(i & 3, i >> 2)).rgb);
    return total >> 4;
}
