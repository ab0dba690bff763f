// uses: screen

ivec4 make(ivec2 at) {
    ivec4 own = picture(at), quads[4];
    own.a = own.a * p.Pooled + withCast(p.Keyer, own.rgb).a * (1 - p.Pooled);
    features(p.Keyer, own, plate(at).rgb, quads);
    return toMap(quads[0], quads[1], quads[2], quads[3]);
}
