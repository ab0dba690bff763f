// Dissolve: the next picture fades in over the last. The last one stays solid;
// fading both would let what is behind them show half-way through.

uniform sampler2D before; // the picture at progress 0
uniform sampler2D after;  // the picture at progress 1
uniform float progress;   // 0 to 1

in vec2 uv;
out vec4 result;

void main() {
    result = vec4(over(cover(stored(after, uv), toByte(progress)), stored(before, uv))) / 255.0;
}
