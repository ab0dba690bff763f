// Drop shadow: a sprite's alpha, moved and blurred by a sigma up to 2.9, under the sprite.
//
// The host makes the weights: texel 9 - x holds the share of the taps at
// x and -x, together, in 32,768ths and with the low byte in red. A tap's share
// is in proportion to exp(-x*x / (2*sigma*sigma)), and at most 32,767.

uniform sampler2D background; // what is already drawn
uniform sampler2D sprite;     // straight alpha, with clear edges
uniform sampler2D weights;    // the table, 10 by 1
uniform vec2 offset;          // how far the shadow falls, in whole pixels
uniform vec4 colour;          // of the shadow, 0 to 1, with straight alpha

in vec2 uv;
out vec4 result;

ivec4 sharp(ivec2 at) { return ivec4(fetch(sprite, at - ivec2(offset))); }

void main() {
    uint outline = blurred(weights, texelAt(sprite, uv)).a;
    Sample s = cover(overShadow(stored(sprite, uv), outline, toBytes(colour)), 255u);
    result = vec4(over(s, stored(background, uv))) / 255.0;
}
