// Blend modes: other ways than "over" to combine a sprite with a background.
// The shader does the blending, so draw with GL_BLEND off.

uniform sampler2D background; // what is already drawn; it need not be opaque
uniform sampler2D sprite;     // straight alpha
uniform float opacity;        // 0 to 1
uniform int mode;             // as numbered in the function blend

in vec2 uv;
out vec4 result;

void main() {
    uvec4 s = stored(sprite, uv), d = stored(background, uv);
    s.a = mul(s.a, toByte(opacity));
    result = vec4(s.a == 0u ? d : blend(mode, s, d)) / 255.0;
}
