// Lays one tile of a picture on the screen. With BACKDROP it is laid over a
// checkerboard, which is a plain colour if its two shades are the same.

uniform sampler2D tile;
uniform mat3 screenToTile;

#ifdef BACKDROP
uniform vec3 even, odd;
uniform vec2 boardOrigin;
uniform float squareSide;
#endif

out vec4 result;

void main() {
    result = texture(tile, (screenToTile * vec3(gl_FragCoord.xy, 1.0)).xy);
#ifdef BACKDROP
    ivec2 square = ivec2(floor((gl_FragCoord.xy - boardOrigin) / squareSide));
    vec3 behind = ((square.x ^ square.y) & 1) == 0 ? even : odd;
    result = vec4(result.rgb + behind * (1.0 - result.a), 1.0);
#endif
}
