// uses: toyuv

// Pixels count by their alpha, so that the colour of clear ones does not bleed into an edge.
ivec4 column(ivec2 at) {
    ivec4 upper = canvas(at), lower = canvas(at + ivec2(0, 1));
    return ivec4(upper.rgb, 1) * upper.a + ivec4(lower.rgb, 1) * lower.a;
}

ivec4 make(ivec2 at) {
    ivec4 sum = 2 * column(2 * at) + column(2 * at + ivec2(1, 0)) + column(2 * at + ivec2(p.Tap, 0));
    ivec2 chroma = toChroma((8 * sum.rgb + (sum.a >> 1)) / max(sum.a, 1));
    return ivec4(chroma.x + (chroma.y - chroma.x) * p.IsCr);
}
