// uses: resize

ivec4 make(ivec2 at) {
    int entry = at.x * (1 + p.Pairs), first = filters(entry).r, sum = 0;
    for (int i = 0; i < p.Pairs; i++) {
        ivec2 samples = ivec2(plane(ivec2(first + 2 * i, at.y)).r, plane(ivec2(first + 2 * i + 1, at.y)).r);
        sum += weighPair(samples, filters(entry + 1 + i).r);
    }
    return ivec4(roundRow(sum));
}
