// A hard-edged sprite needs no blending: each texel is written or discarded.

uniform ivec2 panelOrigin;

flat in Draw draw;
out uint result;

void main() {
    uvec4 t = texel(draw, panelOrigin + ivec2(gl_FragCoord.xy) - halves(draw.corner));
    if (t.a == 0u) discard;
    result = pack(t);
}
