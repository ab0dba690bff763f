// A checkerboard, which is a plain colour if its two shades are the same.

uniform vec3 even, odd;
uniform vec2 boardOrigin;
uniform float squareSide;

vec3 backdrop() {
    ivec2 square = ivec2(floor((gl_FragCoord.xy - boardOrigin) / squareSide));
    return ((square.x ^ square.y) & 1) == 0 ? even : odd;
}
