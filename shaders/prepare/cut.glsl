// The inputs are the picture, the plate, the first pass's result and the reaches.

uniform int close;

ivec4 prepare(ivec2 at) {
    ivec4 measured = tap(input2, at), nearby;
    int blurred = 4 * measured.a;
    for (int i = 0; i < 4; i++) {
        blurred += 3 * tap(input2, at + CROSS[i]).a;
        nearby[i] = tap(input2, at + close * CROSS[i]).a;
    }
    return screenCut(readKeyer(0), measured, blurred, leastAlpha(input2, at), nearby, tap(input1, at), tap(input0, at));
}
