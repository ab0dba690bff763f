// Brightness, contrast or saturation: multiplies a colour's distance from a grey
// by an amount k. The host makes that a matrix, in 2,048ths. Each row is (1 - k)
// times the grey's weights, plus k for the row's own channel. The offset is
// (1 - k) times the grey's level, plus 0.5, which rounds.
//
//     brightness   black
//     contrast     the level 127.5
//     saturation   the weights 0.213, 0.715 and 0.072

uniform sampler2D picture;  // straight alpha, which is kept
uniform ColorMatrix matrix; // one adjustment

in vec2 uv;
out vec4 result;

void main() { result = vec4(recolor(matrix, ivec4(stored(picture, uv)))) / 255.0; }
