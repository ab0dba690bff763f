// uses: yuv tone

int toneEntry(int i) { return tones(i).r; }

int deepSample(ivec4 stored) { return (stored.r << (2 - 2 * p.Deep)) & DEEP_MAX; }

ivec2 chromaAt(ivec2 at) { return ivec2(deepSample(cb(at)), deepSample(cr(at))); }

ivec4 make(ivec2 at) {
    // Where the pixel lies in the chroma planes, in quarters of a sample.
    ivec2 place = at * ivec2(p.Across.Step, p.Down.Step) - ivec2(p.Across.Lag, p.Down.Lag), first = place >> 2;
    ivec2 chroma = mixChroma(chromaAt(first), chromaAt(first + ivec2(1, 0)), chromaAt(first + ivec2(0, 1)), chromaAt(first + 1), place & 3, 512);
    ivec3 signal = decodeYUV(p.Decoder, deepSample(luma(at)), chroma, TONE_STEPS - 1);
    return ivec4(toneMap(p.Gamut, signal), p.HasAlpha != 0 ? alpha(at).r : 255);
}
