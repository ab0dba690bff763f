// Tint: multiplies a sprite's colour by another, and leaves its alpha alone.

uniform sampler2D background; // what is already drawn
uniform sampler2D sprite;     // straight alpha
uniform vec3 tint;            // 0 to 1; white changes nothing

in vec2 uv;
out vec4 result;

void main() {
    Sample s = tinted(cover(stored(sprite, uv), 255u), toBytes(vec4(tint, 1.0)).rgb);
    result = vec4(over(s, stored(background, uv))) / 255.0;
}
