// Wide-gamut and HDR video to sRGB: signal to linear light, light to the primaries
// of sRGB, light to levels, and a shoulder that brings the brightest channel under
// white. The other two follow it in proportion, which is what keeps the hue.

const int TONE_STEPS = 4096, LIGHT_BIAS = 256, LIGHT_MAX = (1 << 24) - 1 - LIGHT_BIAS;
const int GAMUT_BITS = 14, SPLIT_BITS = 12, LEVEL_BITS = 5, GAIN_BITS = 15;

// An entry of the three tables, which lie end to end.
int toneEntry(int i);

ivec3 toneEntries(int table, ivec3 i) {
    i += table * TONE_STEPS;
    return ivec3(toneEntry(i.r), toneEntry(i.g), toneEntry(i.b));
}

ivec3 roundOff(ivec3 v, int bits) { return (v + (1 << (bits - 1))) >> bits; }

// Light is multiplied in two halves, as the whole would overflow.
ivec3 gamutToSRGB(Gamut gamut, ivec3 light) {
    ivec2 apart = light.rb - light.g, high = apart >> SPLIT_BITS, low = apart & ((1 << SPLIT_BITS) - 1);
    ivec3 coarse = high.x * gamut.Red + high.y * gamut.Blue;
    ivec3 fine = low.x * gamut.Red + low.y * gamut.Blue;
    return clamp(light.g + roundOff(coarse + (fine >> SPLIT_BITS), GAMUT_BITS - SPLIT_BITS), 0, LIGHT_MAX);
}

// 256 steps for each doubling. The float is exact, and only counts the bits.
ivec3 lightStep(ivec3 light) {
    return (floatBitsToInt(vec3(light + LIGHT_BIAS)) >> 15) - ((127 + 8) << 8);
}

ivec3 toneMap(Gamut gamut, ivec3 signal) {
    ivec3 steps = lightStep(gamutToSRGB(gamut, toneEntries(0, signal)));
    ivec3 levels = toneEntries(1, steps);
    int shoulder = toneEntry(2 * TONE_STEPS + max(steps.r, max(steps.g, steps.b)));
    ivec3 below = max(levels.r, max(levels.g, levels.b)) - levels;
    return roundOff(((shoulder >> 16) << GAIN_BITS) - below * (shoulder & 0xffff), GAIN_BITS + LEVEL_BITS);
}
