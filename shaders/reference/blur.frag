// Gaussian blur of a sprite, for a sigma up to 2.9.
//
// The host makes the weights: texel 9 - x holds the share of the taps at
// x and -x, together, in 32,768ths and with the low byte in red. A tap's share
// is in proportion to exp(-x*x / (2*sigma*sigma)), and at most 32,767.

uniform sampler2D background; // what is already drawn
uniform sampler2D sprite;     // straight alpha; its edges repeat
uniform sampler2D weights;    // the table, 10 by 1

in vec2 uv;
out vec4 result;

ivec4 sharp(ivec2 at) { return ivec4(fetch(sprite, at)); }

void main() {
    Sample s = cover(blurred(weights, texelAt(sprite, uv)), 255u);
    result = vec4(over(s, stored(background, uv))) / 255.0;
}
