// Alpha blend: lays a sprite over a background.

uniform sampler2D background; // opaque
uniform sampler2D sprite;     // straight alpha
uniform float opacity;        // 0 to 1
uniform bool classic;         // shift by 8, as assembler blends did, in place of dividing by 255

in vec2 uv;
out vec4 result;

void main() {
    vec4 s = texture(sprite, uv);
    float coverage = s.a * opacity * (classic ? 255.0 / 256.0 : 1.0);
    vec3 mixed = mix(texture(background, uv).rgb, s.rgb, coverage);
    result = vec4(classic ? floor(mixed * 255.0 + 0.001) / 255.0 : mixed, 1.0);
}
