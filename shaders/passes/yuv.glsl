// uses: yuv

ivec2 chromaAt(ivec2 at) { return ivec2(cb(at).r, cr(at).r); }

ivec4 make(ivec2 at) {
    // Where the pixel lies in the chroma planes, in quarters of a sample.
    ivec2 place = at * ivec2(p.Across.Step, p.Down.Step) - ivec2(p.Across.Lag, p.Down.Lag), first = place >> 2;
    ivec2 chroma = mixChroma(chromaAt(first), chromaAt(first + ivec2(1, 0)), chromaAt(first + ivec2(0, 1)), chromaAt(first + 1), place & 3, 128 << (2 * p.Deep));
    return ivec4(yuvToRGB(p.Decoder, luma(at).r, chroma), p.HasAlpha != 0 ? alpha(at).r : 255);
}
