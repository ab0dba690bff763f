// Rounded corners, anti-aliased by a ramp that is one pixel wide.

uniform sampler2D background; // opaque
uniform sampler2D sprite;     // straight alpha
uniform vec2 corner;          // where the sprite's top left lies, in whole pixels
uniform float radius;         // in pixels, from 1 to half of the sprite's shorter side

in vec2 uv;
out vec4 result;

void main() {
    vec2 size = vec2(textureSize(sprite, 0)), at = floor(uv * vec2(textureSize(background, 0))) + 0.5 - corner;
    vec2 past = max(radius - min(at, size - at), 0.0); // beyond the centre of the nearest corner
    float coverage = clamp(((radius + 0.5) * (radius + 0.5) - dot(past, past)) / (2.0 * radius), 0.0, 1.0);
    vec4 s = texture(sprite, at / size);
    result = vec4(mix(texture(background, uv).rgb, s.rgb, s.a * coverage), 1.0);
}
