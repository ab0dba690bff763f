// Colour key: lays a sprite over a background, leaving out one colour.

uniform sampler2D background; // what is already drawn
uniform sampler2D sprite;     // straight alpha
uniform vec3 key;             // the colour to leave out, 0 to 1
uniform int tolerance;        // the largest difference in any channel that matches, 0 to 255

in vec2 uv;
out vec4 result;

void main() {
    uvec4 texel = stored(sprite, uv);
    if (keyMatches(texel.rgb, toBytes(vec4(key, 1.0)).rgb, uint(tolerance))) texel.a = 0u;
    result = vec4(over(cover(texel, 255u), stored(background, uv))) / 255.0;
}
