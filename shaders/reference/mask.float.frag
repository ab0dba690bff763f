// Masks: white shows in a grey mask, and hides in an AND mask. Floats have no
// bits, so an AND mask must be black or white, and where it is white the sprite
// must be black, or white to invert.

uniform sampler2D background; // opaque
uniform sampler2D sprite;     // straight alpha
uniform sampler2D mask;       // a grey picture
uniform int mode;             // 0 grey mask, 1 AND then OR, 2 AND then XOR
uniform float opacity;        // 0 to 1; for a grey mask only

in vec2 uv;
out vec4 result;

void main() {
    vec4 s = texture(sprite, uv);
    vec3 d = texture(background, uv).rgb, m = texture(mask, uv).rgb;
    vec3 logic = mode == 1 ? max(d * m, s.rgb) : abs(d * m - s.rgb);
    result = vec4(mode == 0 ? mix(d, s.rgb, s.a * m.r * opacity) : logic, 1.0);
}
