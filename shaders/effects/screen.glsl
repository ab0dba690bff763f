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
    return 160 - (min(shares.x, shares.y) >> 1);
}

// Swaps a blue screen's green and blue, either way.
ivec3 asGreen(Keyer k, ivec3 c) { return c + k.Blue * (c.rbg - c); }

// A colour, with the strength of the screen's hue in it as its alpha.
ivec4 withCast(Keyer k, ivec3 c) { return ivec4(c, clamp(2 * min(dot3(c, k.Left), dot3(c, k.Right)), 0, 255)); }

// The network's inputs, for a colour with its cast.
void features(Keyer k, ivec4 c, ivec3 plate, out ivec4 quads[4]) {
    ivec2 shares = sides(k, c.rgb, plate);
    int relight = min(dot3(plate, k.Spill) * 256 / max(dot3(c.rgb, k.Spill), 1), 1024);
    quads[0] = ivec4(asGreen(k, c.rgb), c.a);
    quads[1] = ivec4(asGreen(k, c.rgb - plate) + 128, 160 - (min(shares.x, shares.y) * relight >> 9));
    quads[2] = ivec4(160 - (shares * 5 >> 4), relight >> 2, estimate(k, c.rgb, plate));
    quads[3] = ivec4(64 * k.Linear, 64 * k.Blue, 4 * k.Noise, 255 - (max(shares.x, shares.y) * relight >> 9));
    for (int i = 0; i < 4; i++) quads[i] = clamp(quads[i], 0, 255);
}

// Small changes are the network's own noise.
ivec3 denoised(ivec3 change) {
    ivec3 beyond = change - clamp(change, -DEAD_ZONE, DEAD_ZONE);
    return beyond + clamp(beyond, -DEAD_ZONE, DEAD_ZONE);
}

// The share of a green plate that is still in c, if c has much the same hue.
int leftOver(Keyer k, ivec3 c, ivec3 plate) {
    ivec2 shares = sides(k, c, plate);
    int least = max(min(shares.x, shares.y), 0);
    return clamp(4 * least - (max(shares.x, shares.y) * 9 >> 2), 0, least) * (1 - k.Blue) * k.Despill >> 8;
}

// The keyed pixel. weights are the shares of 255 for the pixel as it is, and for
// the estimate with the network's changes, in which 128 is none. The plate's
// alpha holds the subject out above 128, and is garbage below.
ivec4 screenCut(Keyer k, ivec4 own, ivec4 plate, ivec2 weights, ivec4 changes) {
    int held = max(plate.a - 128, 0) * 259 >> 7;
    int plain = weights.x + ((255 - weights.x) * held >> 8), network = weights.y * (256 - held) >> 8;

    int alpha = clamp((clamp(estimate(k, own.rgb, plate.rgb) - 32, 0, 128) * 255 >> 7) + 2 * (changes.a - 128), 0, 255);
    alpha = min(alpha + clamp(alpha - NEARLY_SOLID, 0, SOLID_BOOST), 255);
    ivec3 unmixed = own.rgb - ((255 - alpha) * plate.rgb + 127) / 255 + (denoised(asGreen(k, changes.rgb) - 128) * k.Despill >> 8);
    unmixed = clamp(unmixed, 0, alpha);
    unmixed = max(unmixed - ((plate.rgb - min(plate.r, min(plate.g, plate.b))) * leftOver(k, unmixed, plate.rgb) >> 8), 0);
    int total = 255 * plain + alpha * network;
    ivec3 c = (255 * (own.rgb * plain + unmixed * network) + (total >> 1)) / max(total, 1);

    int clipped = clamp(((total + 127) / 255 - k.Black) * k.ClipSlope >> 8, 0, 255);
    int coverage = int(mul(uint(own.a), uint(min(max(clipped, held), min(2 * plate.a, 255)))));
    return ivec4(c * min(coverage, 1), coverage);
}
