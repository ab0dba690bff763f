// Drop shadow: a sprite's alpha, moved and blurred, under the sprite.

uniform sampler2D background; // opaque
uniform sampler2D sprite;     // straight alpha, with clear edges
uniform float sigma;          // of the blur, in pixels, above 0
uniform vec2 offset;          // how far the shadow falls, in whole pixels
uniform vec4 colour;          // of the shadow, 0 to 1, with straight alpha

in vec2 uv;
out vec4 result;

void main() {
    ivec2 size = textureSize(sprite, 0), at = ivec2(uv * vec2(size)) - ivec2(offset);
    int reach = int(ceil(3.0 * sigma));
    vec2 sum = vec2(0.0); // of weighted alphas, and of weights
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            float alpha = texelFetch(sprite, clamp(at + ivec2(x, y), ivec2(0), size - 1), 0).a;
            sum += vec2(alpha, 1.0) * exp(-float(x * x + y * y) / (2.0 * sigma * sigma));
        }
    }
    vec3 shaded = mix(texture(background, uv).rgb, colour.rgb, colour.a * sum.x / sum.y);
    vec4 s = texture(sprite, uv);
    result = vec4(mix(shaded, s.rgb, s.a), 1.0);
}
