// Lays one tile of a picture on the screen, or with BACKDROP over a checkerboard.

uniform sampler2D tile;
uniform mat3 screenToTile;

out vec4 result;

void main() {
    result = texture(tile, (screenToTile * vec3(gl_FragCoord.xy, 1.0)).xy);
#ifdef BACKDROP
    result = vec4(result.rgb + backdrop() * (1.0 - result.a), 1.0);
#endif
}
