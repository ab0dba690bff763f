// uses: screen ring

int screenReach(int direction) { return 0; }

ivec4 make(ivec2 at) {
    ivec3 nearTaps[4], farTaps[4];
    for (int i = 0; i < 4; i++) {
        nearTaps[i] = picture(at + CROSS[i]).rgb;
        farTaps[i] = picture(at + 2 * CROSS[i]).rgb;
    }
    return screenMeasure(p.Keyer, picture(at).rgb, nearTaps, farTaps, plate(at).rgb);
}
