// uses: key

ivec4 make(ivec2 at) {
    uvec4 texel = p.HasPicture != 0 ? uvec4(picture(at)) : unpack(p.Color), key = unpack(p.Key);
    if (p.HasKey != 0 && keyMatches(texel.rgb, key.rgb, key.a)) texel.a = 0u;
    if (p.HasMatte != 0) texel.a = mul(texel.a, uint(matte(at).a));
    return ivec4(texel);
}
