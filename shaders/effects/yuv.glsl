// Video's YUV to RGB, by the clip's own matrix, range and chroma position.

// Cb and Cr between four samples, in 16ths of a level from neutral.
ivec2 mixChroma(ivec2 topLeft, ivec2 topRight, ivec2 bottomLeft, ivec2 bottomRight, ivec2 weight, int neutral) {
    ivec2 left = topLeft * (4 - weight.y) + bottomLeft * weight.y;
    ivec2 right = topRight * (4 - weight.y) + bottomRight * weight.y;
    return left * (4 - weight.x) + right * weight.x - 16 * neutral;
}

ivec3 decodeYUV(YUVDecoder d, int y, ivec2 chroma, int white) {
    return clamp((y * d.Luma + d.Offset + chroma.x * d.Cb + chroma.y * d.Cr) >> YUV_BITS, 0, white);
}

ivec3 yuvToRGB(YUVDecoder d, int y, ivec2 chroma) { return decodeYUV(d, y, chroma, 255); }
