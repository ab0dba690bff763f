// Masks: a second picture says where a sprite shows. White shows in a grey
// mask. In an AND mask white hides, and the sprite must be black there.

uniform sampler2D background; // what is already drawn
uniform sampler2D sprite;     // straight alpha
uniform sampler2D mask;       // a grey picture
uniform int mode;             // 0 grey mask, 1 AND then OR, 2 AND then XOR
uniform float opacity;        // 0 to 1; for a grey mask only

in vec2 uv;
out vec4 result;

void main() {
    uvec4 d = stored(background, uv), s = stored(sprite, uv), m = stored(mask, uv);
    if (mode == 0) d = over(cover(uvec4(s.rgb, mul(s.a, m.r)), toByte(opacity)), d);
    if (mode == 1) d = andOr(m.rgb, s.rgb, d);
    if (mode == 2) d = andXor(m.rgb, s.rgb, d);
    result = vec4(d) / 255.0;
}
