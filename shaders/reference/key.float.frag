// Colour key: a sprite that discards one colour, so what is already drawn shows
// there. Draw it as a textured quad, straight onto the target.

uniform sampler2D sprite; // filter it NEAREST, or its edges get a fringe of the key
uniform vec3 key;         // the colour to leave out, 0 to 1
uniform int tolerance;    // the largest difference in any channel that matches, 0 to 255

in vec2 uv;
out vec4 result;

void main() {
    vec4 texel = texture(sprite, uv);
    vec3 apart = abs(texel.rgb - key) * 255.0;
    // Floats are seldom equal, so allow half a level.
    bool keyed = max(apart.r, max(apart.g, apart.b)) < float(tolerance) + 0.5;
    if (keyed || texel.a == 0.0) discard;
    result = texel;
}
