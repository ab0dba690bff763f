// Alpha blend: lays a sprite over a background, rounding once, to nearest.
// The shader does the blending, so draw with GL_BLEND off.

uniform sampler2D background; // what is already drawn; it need not be opaque
uniform sampler2D sprite;     // straight alpha
uniform float opacity;        // 0 to 1
uniform bool classic;         // shift by 8, as assembler blends did, in place of dividing by 255

in vec2 uv;
out vec4 result;

void main() {
    Sample s = cover(stored(sprite, uv), toByte(opacity));
    uvec4 d = stored(background, uv);
    result = vec4(classic && d.a == 255u ? mix256(s, d) : over(s, d)) / 255.0;
}
