// uses: toyuv

ivec4 make(ivec2 at) {
    ivec4 c = canvas(at);
    int luma = toLuma(c.rgb) * (1 - p.MarksClear * int(c.a != 255));
    return ivec4(luma + (c.a - luma) * p.IsAlpha);
}
