// Colour key: a sprite that discards one colour, so what is already drawn shows
// there. Draw it as a textured quad, straight onto the target.

uniform sampler2D sprite; // straight alpha; if any of that is soft, turn blending on
uniform vec3 key;         // the colour to leave out, 0 to 1
uniform int tolerance;    // the largest difference in any channel that matches, 0 to 255

in vec2 uv;
out vec4 result;

void main() {
    uvec4 texel = stored(sprite, uv);
    bool keyed = keyMatches(texel.rgb, toBytes(vec4(key, 1.0)).rgb, uint(tolerance));
    if (keyed || texel.a == 0u) discard;
    result = vec4(texel) / 255.0;
}
