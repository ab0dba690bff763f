// Rounded corners, anti-aliased without sqrt(), whose last bits differ between GPUs.

uniform sampler2D background; // what is already drawn
uniform sampler2D sprite;     // straight alpha
uniform vec2 corner;          // where the sprite's top left lies, in whole pixels
uniform int sixteenths;       // 16*radius, from 1 to 8 times the sprite's shorter side
uniform int gain;             // (255 << 18) / sixteenths

in vec2 uv;
out vec4 result;

void main() {
    ivec2 size = textureSize(sprite, 0), at = texelAt(background, uv) - ivec2(corner);
    bool within = all(lessThan(uvec2(at), uvec2(size)));
    int coverage = within ? cornerCoverage(at, size, sixteenths, gain) : 0;
    result = vec4(over(cover(fetch(sprite, at), uint(coverage)), stored(background, uv))) / 255.0;
}
