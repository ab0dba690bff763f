// Glass: a pane of one colour, through which the background shows.

uniform sampler2D background; // what is already drawn
uniform vec3 tint;            // the pane's colour, 0 to 1
uniform float opacity;        // 0 to 1
uniform vec4 pane;            // left, top, right and bottom, in the background's pixels

in vec2 uv;
out vec4 result;

void main() {
    vec2 at = uv * vec2(textureSize(background, 0));
    bool within = all(greaterThanEqual(at, pane.xy)) && all(lessThan(at, pane.zw));
    Sample s = cover(toBytes(vec4(tint, 1.0)), within ? toByte(opacity) : 0u);
    result = vec4(over(s, stored(background, uv))) / 255.0;
}
