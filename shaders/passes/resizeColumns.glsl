// uses: resize

ivec4 make(ivec2 at) {
    int entry = at.y * p.Stride, first = filters(entry).r, count = filters(entry + 1).r;
    ivec4 sum = ivec4(0);
    for (int i = 0; i < count; i++) {
        ivec4 texel = picture(ivec2(at.x, first + i));
        sum += ivec4(texel.rgb, 255) * (texel.a * filters(entry + 2 + i).r);
    }
    return roundWide(sum);
}
