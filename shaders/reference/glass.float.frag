// Glass: a pane of one colour, through which the background shows.

uniform sampler2D background; // opaque
uniform vec3 tint;            // the pane's colour, 0 to 1
uniform float opacity;        // 0 to 1
uniform vec4 pane;            // left, top, right and bottom, in the background's pixels

in vec2 uv;
out vec4 result;

void main() {
    vec2 at = uv * vec2(textureSize(background, 0));
    vec2 within = step(pane.xy, at) - step(pane.zw, at);
    result = vec4(mix(texture(background, uv).rgb, tint, opacity * within.x * within.y), 1.0);
}
