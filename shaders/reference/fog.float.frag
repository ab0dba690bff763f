// Fog that thickens with distance r. exp(-density*r) is the share of the
// background that shows through; the fog is the rest.

uniform sampler2D background; // opaque
uniform sampler2D depth;      // grey: black is near and white is far
uniform vec3 colour;          // of the fog, 0 to 1
uniform bool radial;          // measure r in pixels from origin, and ignore depth
uniform vec2 origin;          // the observer, in the background's pixels
uniform int falloff;          // 0 exp, 1 exp2, 2 linear, which is solid at r = 1/density
uniform float density;        // for each unit of r

in vec2 uv;
out vec4 result;

void main() {
    vec2 pixel = floor(uv * vec2(textureSize(background, 0)));
    float t = density * (radial ? distance(pixel, origin) : texture(depth, uv).r);
    float through = falloff == 0 ? exp(-t) : falloff == 1 ? exp(-t * t) : max(1.0 - t, 0.0);
    result = vec4(mix(colour, texture(background, uv).rgb, through), 1.0);
}
