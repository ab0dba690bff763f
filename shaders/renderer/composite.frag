uniform usampler2D before; // a copy of the target, which a fragment cannot read
uniform ivec2 panelOrigin; // the canvas pixel at the target's corner

out uint result;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    uint start = RESUME ? texelFetch(before, at, 0).r : background;
    result = pack(walk(panelOrigin + at, unpack(start)));
}
