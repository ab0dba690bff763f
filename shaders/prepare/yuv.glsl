// The inputs are Y, Cb and Cr.

uniform ivec2 stride, lag;

ivec2 chromaAt(int x, int y) { return ivec2(nearestTexel(input1, ivec2(x, y)), nearestTexel(input2, ivec2(x, y))); }

ivec4 prepare(ivec2 at) {
    ivec2 a, b, weight;
    chromaNeighbours(at, stride, lag, textureSize(input1, 0), a, b, weight);
    ivec2 chroma = mixChroma(chromaAt(a.x, a.y), chromaAt(b.x, a.y), chromaAt(a.x, b.y), chromaAt(b.x, b.y), weight);
    return ivec4(yuvToRGB(readYUVDecoder(0), int(nearestTexel(input0, at)), chroma), 255);
}
