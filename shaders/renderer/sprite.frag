// A hard-edged sprite needs no blending: each texel is written or discarded.

flat in Draw draw;
out uint result;

void main() {
    if (!shows(draw, ivec2(gl_FragCoord.xy), result)) discard;
}
