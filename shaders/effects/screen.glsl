// The screen keyer's formulas before and after its network. Shares are in
// 256ths, and no quotient has a negative operand, which GLSL would leave undefined.

// How much of the plate's screen there seems to be in c, judged from each
// neighbouring hue: 256 for the screen itself, and 0 for greys.
ivec2 sides(Keyer k, ivec3 c, ivec3 plate) {
    ivec2 whole = max(ivec2(dot3(plate, k.Left), dot3(plate, k.Right)), 1);
    ivec2 part = clamp(ivec2(dot3(c, k.Left), dot3(c, k.Right)), -4 * whole, 2 * whole);
    return (part + 4 * whole) * 256 / whole - 1024;
}

// A colour, times 16, in the terms in which it was mixed. Squaring stands in for a camera's curve.
ivec3 light(Keyer k, ivec3 c) { return (c * (256 + k.Linear * (c - 256)) + 8) >> 4; }

// The first estimate of coverage, which is right for a grey subject: 32 for none, and 160 for all.
int estimate(Keyer k, ivec3 c, ivec3 plate) {
    ivec2 shares = sides(k, light(k, c), light(k, plate));
    return clamp(160 - (min(shares.x, shares.y) >> 1), 0, 255);
}

// Swaps a blue screen's green and blue, either way.
ivec3 asGreen(Keyer k, ivec3 c) { return c + k.Blue * (c.rbg - c); }

// A colour, with twice the strength of the screen's hue in it as its alpha.
ivec4 withCast(Keyer k, ivec3 c) { return ivec4(c, clamp(2 * min(dot3(c, k.Left), dot3(c, k.Right)), 0, 255)); }

// The network's inputs, for a colour with its cast.
void features(Keyer k, ivec4 c, ivec3 plate, out ivec4 quads[4]) {
    ivec2 shares = sides(k, c.rgb, plate);
    int relight = min(dot3(plate, k.Spill) * 256 / max(dot3(c.rgb, k.Spill), 1), 1024);
    quads[0] = ivec4(asGreen(k, c.rgb), c.a);
    quads[1] = ivec4(160 - (shares * 5 >> 4), relight >> 2, estimate(k, c.rgb, plate));
    quads[2] = ivec4(asGreen(k, c.rgb - plate) + 128, 160 - (min(shares.x, shares.y) * relight >> 9));
    quads[3] = ivec4(64 * k.Linear, 64 * k.Blue, 4 * k.Noise, 255 - (max(shares.x, shares.y) * relight >> 9));
    for (int i = 0; i < 4; i++) quads[i] = clamp(quads[i], 0, 255);
}

// Small changes are the network's own noise.
ivec3 denoised(ivec3 change) {
    ivec3 beyond = change - clamp(change, -DEAD_ZONE, DEAD_ZONE);
    return beyond + clamp(beyond, -DEAD_ZONE, DEAD_ZONE);
}

// The cast that a colour loses whatever the network says, given its products
// with Left and Right. They agree if it has the screen's own hue.
int leftOver(Keyer k, int left, int right) {
    ivec2 both = ivec2(left * k.HueLeft, right * k.HueRight) >> 8;
    int least = min(both.x, both.y);
    return min(4 * least - (max(max(both.x, both.y), 0) * 9 >> 2) - 8, least);
}

// Takes the screen's light off a colour times alpha: shares.x 512ths of its
// brightness, and shares.y 128ths of how far it strays from grey towards the
// screen's hue, or away from it like a bruise. Of that, 256ths are strength.
ivec3 despilled(Keyer k, ivec4 c, ivec2 shares, int strength) {
    int left = dot3(c.rgb, k.Left), right = dot3(c.rgb, k.Right);
    int stray = clamp(0, min(left, right), max(left, right));
    int spill = (shares.x * (asGreen(k, c.rgb).g + (c.a >> 3)) >> 2) + shares.y * stray;
    spill = denoised(ivec3((spill + 64) >> 7)).x;
    int least = leftOver(k, left, right);
    if (least > 0) spill = max(spill, least);
    return clamp(c.rgb - ((spill * strength >> 8) * k.Tint >> 8), 0, 255);
}

// The colour times alpha, and the alpha, that are left of c without the plate.
// The network's changes correct both, with 128 for none.
ivec4 unmixed(Keyer k, ivec3 c, ivec3 plate, ivec4 changes) {
    int alpha = clamp(((estimate(k, c, plate) - 32) * 255 >> 7) + 2 * (changes.a - 128), 0, 255);
    alpha = min(alpha + clamp(alpha - NEARLY_SOLID, 0, SOLID_BOOST), 255);
    c += (denoised(asGreen(k, changes.rgb) - 128) * k.Despill >> 8) - ((255 - alpha) * plate + 127) / 255;
    return ivec4(clamp(c, 0, 255), alpha);
}

// The keyed pixel. weights.xy are the shares of 255 for the pixel as it is, and
// for it unmixed; weights.zw are the spill. The plate's alpha holds the subject
// out above 128, and is garbage below.
ivec4 screenCut(Keyer k, ivec4 own, ivec4 plate, ivec4 weights, ivec4 changes) {
    int held = max(plate.a - 128, 0) * 259 >> 7;
    int plain = weights.x + ((255 - weights.x) * held >> 8), network = min(weights.y * (256 - held) >> 8, 255 - plain);

    ivec4 c = (ivec4(own.rgb, 255) * plain + unmixed(k, own.rgb, plate.rgb, changes) * network + 127) / 255;
    c.rgb = min((255 * despilled(k, c, weights.zw, k.Despill * (256 - held) >> 8) + (c.a >> 1)) / max(c.a, 1), 255);

    int clipped = clamp((min(c.a, 2 * (c.a - k.Floor)) - k.Black) * k.ClipSlope >> 8, 0, 255);
    int coverage = int(mul(uint(own.a), uint(min(max(clipped, held), min(2 * plate.a, 255)))));
    return ivec4(c.rgb * min(coverage, 1), coverage);
}
