// Colour key: lays a sprite over a background, leaving out one colour.

uniform sampler2D background; // opaque
uniform sampler2D sprite;     // filter it NEAREST, or its edges get a fringe of the key
uniform vec3 key;             // the colour to leave out, 0 to 1
uniform int tolerance;        // the largest difference in any channel that matches, 0 to 255

in vec2 uv;
out vec4 result;

void main() {
    vec4 s = texture(sprite, uv);
    vec3 apart = abs(s.rgb - key) * 255.0;
    float shows = step(float(tolerance) + 0.5, max(apart.r, max(apart.g, apart.b)));
    result = vec4(mix(texture(background, uv).rgb, s.rgb, s.a * shows), 1.0);
}
