uniform usampler2D before; // a copy of the target, which a fragment cannot read
uniform ivec2 panelOrigin; // the canvas pixel at the target's corner
uniform uint background;   // what a pixel starts as, unless the pass is to RESUME

out uint result;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    uint canvas[COLUMN];
    canvas[0] = RESUME ? texelFetch(before, at, 0).r : background;
    walk(panelOrigin + at, canvas);
    result = canvas[0];
}
