// uses: resize

ivec4 make(ivec2 at) {
    int entry = at.x * p.Stride, first = filters(entry).r, count = filters(entry + 1).r;
    ivec4 sum = ivec4(0);
    for (int i = 0; i < count; i++) sum += columns(ivec2(first + i, at.y)) * filters(entry + 2 + i).r;
    return narrow(roundWide(sum));
}
