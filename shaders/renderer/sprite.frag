// A hard-edged sprite needs no blending: each texel is written or discarded.

flat in Draw draw;
out uint result;

void main() {
    uvec4 t = texel(draw, ivec2(gl_FragCoord.xy));
    if (t.a == 0u) discard;
    result = pack(t);
}
