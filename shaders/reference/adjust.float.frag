// Brightness, contrast or saturation: multiplies a colour's distance from a grey.

uniform sampler2D picture; // straight alpha, which is kept
uniform int adjustment;    // 0 brightness, 1 contrast, 2 saturation
uniform float amount;      // 1 changes nothing

in vec2 uv;
out vec4 result;

void main() {
    vec4 c = texture(picture, uv);
    vec3 greys = vec3(0.0, 0.5, dot(c.rgb, vec3(0.213, 0.715, 0.072)));
    result = vec4(clamp(mix(vec3(greys[adjustment]), c.rgb, amount), 0.0, 1.0), c.a);
}
