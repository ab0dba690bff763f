// Gaussian blur of a sprite. It reads about (6*sigma)^2 texels for each pixel,
// so for a wide one blur down and then across, or blur a smaller picture.

uniform sampler2D background; // opaque
uniform sampler2D sprite;     // straight alpha; its edges repeat
uniform float sigma;          // in pixels, above 0

in vec2 uv;
out vec4 result;

void main() {
    ivec2 size = textureSize(sprite, 0), at = ivec2(uv * vec2(size));
    int reach = int(ceil(3.0 * sigma));
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            float weight = exp(-float(x * x + y * y) / (2.0 * sigma * sigma));
            vec4 s = texelFetch(sprite, clamp(at + ivec2(x, y), ivec2(0), size - 1), 0);
            sum += vec4(s.rgb, 1.0) * s.a * weight; // clear texels lend no colour
            total += weight;
        }
    }
    sum /= total;
    result = vec4(sum.rgb + texture(background, uv).rgb * (1.0 - sum.a), 1.0);
}
