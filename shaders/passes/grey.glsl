ivec4 make(ivec2 at) {
    ivec4 texel = picture(at);
    return ivec4(0, 0, 0, int(mul(uint(grey(texel.rgb)), uint(texel.a | p.LeastAlpha))) ^ p.Flip);
}
