// The inputs are the picture and the plate.

ivec4 prepare(ivec2 at) {
    ivec3 nearTaps[4], farTaps[4];
    for (int i = 0; i < 4; i++) {
        nearTaps[i] = tap(input0, at + CROSS[i]).rgb;
        farTaps[i] = tap(input0, at + 2 * CROSS[i]).rgb;
    }
    return screenMeasure(readKeyer(0), tap(input0, at).rgb, nearTaps, farTaps, tap(input1, at).rgb);
}
