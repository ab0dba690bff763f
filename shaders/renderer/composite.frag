uniform usampler2D before; // a copy of the target, which a fragment cannot read

out uint result;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    uint canvas[COLUMN];
    canvas[0] = RESUME ? texelFetch(before, at, 0).r : start(panelOrigin + at);
    walk(panelOrigin + at, canvas);
    result = canvas[0];
}
