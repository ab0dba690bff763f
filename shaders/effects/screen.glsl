// A keyer for photographed screens, in two passes. screenMeasure rates how
// unlike the screen each pixel is. screenCut turns that into coverage, and
// takes the screen out of the colour. Shares are in 256ths, and no quotient has
// a negative operand, which GLSL would leave undefined.

// How far the subject's solid colours lie in a direction from the screen's.
// The program that uses this file defines it.
int screenReach(int direction);

// How much of the plate's screen there seems to be in c: 256 for the screen
// itself, 0 for greys, and less for colours opposed to it.
int share(Keyer k, ivec3 c, ivec3 plate) {
    ivec2 whole = max(ivec2(dot3(plate, k.Left), dot3(plate, k.Right)), 1);
    ivec2 part = clamp(ivec2(dot3(c, k.Left), dot3(c, k.Right)), -4 * whole, 2 * whole);
    ivec2 sides = (part + 4 * whole) * 256 / whole - 1024;
    return min(sides.x, sides.y);
}

// Shadows and highlights on the screen come out near 0.
int unlike(Keyer k, ivec3 c, ivec3 plate) {
    int relight = min(dot3(plate, k.Spill) * 256 / max(dot3(c, k.Spill), 1), k.Shadow);
    return 256 - (share(k, c, plate) * relight >> 8);
}

// Restores the detail that subsampling took from chroma. Whatever way chroma
// moves with luma among the far neighbours, it moves with luma's detail too.
ivec3 sharpened(Keyer k, ivec3 c, ivec3 nearTaps[4], ivec3 farTaps[4]) {
    int luma = grey(c), detail = 4 * luma, variance = SHARPEN_FLOOR;
    ivec3 covariance = ivec3(0);
    for (int i = 0; i < 4; i++) detail -= grey(nearTaps[i]);
    if (abs(detail) <= DETAIL_FLOOR) return c;
    for (int i = 0; i < 4; i++) {
        int rise = grey(farTaps[i]) - luma, blurred = rise + (detail * 3 >> 4);
        variance += blurred * blurred;
        covariance += blurred * (farTaps[i] - c - rise);
    }
    variance >>= 4;
    ivec3 slope = (clamp(covariance >> 4, -2 * variance, 2 * variance) + 2 * variance) * 64 / variance - 128;
    return clamp(c + clamp((slope * detail * k.Sharpen + 2048) >> 12, -SHARPEN_MOST, SHARPEN_MOST), 0, 255);
}

// The sharpened colour, with unlike/2 + 32 as its alpha.
ivec4 screenMeasure(Keyer k, ivec3 c, ivec3 nearTaps[4], ivec3 farTaps[4], ivec3 plate) {
    if (k.Sharpen != 0) c = sharpened(k, c, nearTaps, farTaps);
    return ivec4(c, clamp((unlike(k, c, plate) >> 1) + 32, 0, 255));
}

// A colour in the terms in which it was mixed. Squaring stands in for a camera's curve.
ivec3 light(Keyer k, ivec3 c) { return k.Linear != 0 ? (c * c + 8) >> 4 : 16 * c; }

// The stored colour that, at this coverage over the plate, gives the light seen.
ivec3 unmix(Keyer k, ivec3 seen, ivec3 plate, int coverage) {
    ivec3 v = clamp(plate * coverage + (seen - plate) * 256, 0, MAX_LIGHT * coverage) / coverage;
    return k.Linear != 0 ? min((root(64 * v) + 1) >> 1, 255) : (v + 8) >> 4;
}

// How much of a pixel is subject, and how much is not the screen's light.
// The two differ by the spill.
ivec2 screenCoverage(Keyer k, ivec3 seen, ivec3 screen, int measure, int least, ivec4 nearby) {
    // Suppose first that the subject is grey, then ask how much further its
    // colours lie in that direction.
    int rough = max(256 - share(k, seen, screen), 1);
    int reach = screenReach(dot3(unmix(k, seen, screen, rough) >> 4, ivec3(256, 16, 1)));
    ivec3 needed = 256 - (seen + LIGHT_NOISE) * 256 / (screen + 1);
    int coverage = max(max(min(rough * 256 / reach, 256), needed.r), max(needed.g, needed.b));

    // Far from any screen, a colour that falls short is spill or shading, not a hole.
    int depth = 2 * least - 64 - min(reach * INSIDE_FROM >> 8, INSIDE_CAP);
    // So is one in a level patch with no screen in it, however near the outline.
    ivec2 slope = abs(nearby.xz - nearby.yw), lower = min(nearby.xz, nearby.yw);
    depth = max(depth, 4 * min(min(measure, min(lower.x, lower.y)) - LEVEL_FROM, LEVEL_SLOPE - max(slope.x, slope.y)));
    int inside = clamp(min(depth, rough - GLASS_UP_TO) * INSIDE_SLOPE, 0, 256);
    return ivec2(coverage, rough) + (ivec2(256 - coverage, max(2 * measure - 64 - rough, 0)) * inside >> 8);
}

// Of the first pass's alphas, blurred is four times this pixel's and three times
// each neighbour's, least is the lowest on a ring, and nearby are four within it.
// The plate's alpha holds the subject out above 128, and is garbage below.
ivec4 screenCut(Keyer k, ivec4 measured, int blurred, int least, ivec4 nearby, ivec4 plate, ivec4 own) {
    int present = clamp(((blurred >> 3) - 64 - k.Noise) * k.NoiseSlope >> 8, 0, 256);
    int held = (plate.a - 128) * 259 >> 7;

    ivec3 c = least < SOLID_FROM ? measured.rgb : own.rgb; // sharpening is for edges
    ivec3 seen = light(k, c), screen = light(k, plate.rgb);
    ivec2 shares = least < SOLID_FROM ? screenCoverage(k, seen, screen, measured.a, least, nearby) : ivec2(256);
    int coverage = shares.x, rough = shares.y;
    int clipped = clamp((coverage - k.Black) * k.ClipSlope >> 8, 0, 256);
    int alpha = int(mul(uint(own.a), uint(min(max(clipped * present >> 8, held), min(2 * plate.a, 255)))));
    if (alpha == 0) return ivec4(0);

    // Spill is the screen's light too, and is unmixed with the rest.
    int despill = k.Despill * (256 - max(held, 0)) >> 8;
    coverage = max(coverage, held);
    coverage -= max(coverage - rough, 0) * despill >> 8;
    if (coverage < 256) c = unmix(k, seen, screen, max(coverage, 1));

    // Only what lies beyond both sides is spill, so yellow and cyan keep theirs.
    int spill = max(min(dot3(c, k.Left), dot3(c, k.Right)), 0) * despill >> 8;
    return ivec4(max(c - spill * k.Spill, 0), alpha);
}
