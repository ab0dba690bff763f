// Tint: multiplies a sprite's colour by another, and leaves its alpha alone.

uniform sampler2D background; // opaque
uniform sampler2D sprite;     // straight alpha
uniform vec3 tint;            // 0 to 1; white changes nothing

in vec2 uv;
out vec4 result;

void main() {
    vec4 s = texture(sprite, uv);
    result = vec4(mix(texture(background, uv).rgb, s.rgb * tint, s.a), 1.0);
}
