// Blend modes: each says what a solid sprite s makes of the background d, and
// coverage goes part of the way there.

uniform sampler2D background; // opaque
uniform sampler2D sprite;     // straight alpha
uniform float opacity;        // 0 to 1
uniform int mode;             // as numbered in the function blend

in vec2 uv;
out vec4 result;

void main() {
    vec4 s = texture(sprite, uv), d = texture(background, uv);
    result = mix(d, blend(mode, s.rgb, d.rgb), s.a * opacity);
    if (result.a < 0.5 / 255.0) result = vec4(0.0); // a clear pixel has no colour
}
