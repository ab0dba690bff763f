// uses: resize

ivec4 make(ivec2 at) {
    int entry = at.y * (1 + p.Pairs), first = filters(entry).r, sum = 0;
    for (int i = 0; i < p.Pairs; i++) {
        ivec2 samples = ivec2(plane(ivec2(at.x, first + 2 * i)).r, plane(ivec2(at.x, first + 2 * i + 1)).r);
        sum += weighPair((samples << (2 - 2 * p.Deep)) & DEEP_MAX, filters(entry + 1 + i).r);
    }
    return ivec4(roundColumn(sum));
}
