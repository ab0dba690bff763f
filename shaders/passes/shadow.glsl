ivec4 make(ivec2 at) {
    uvec4 under = unpack(p.Color);
    under.a = mul(under.a, uint(outline(at).a));
    return ivec4(over(cover(uvec4(picture(at)), 255u), under));
}
