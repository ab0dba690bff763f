// Fog that thickens with distance r, without exp() or sqrt(), whose last bits
// differ between GPUs. The host inverts the curve F(r) into a table: texel n,
// from 1 to 255, holds ceil((unit*r)^2) for the r at which F = (n - 0.5)/255,
// low byte in red. The unit is 255 for a depth picture, and 256/2^shift for pixels.

uniform sampler2D background; // what is already drawn
uniform sampler2D depth;      // grey: black is near and white is far
uniform sampler2D thresholds; // the table, 256 by 1
uniform vec3 colour;          // of the fog, 0 to 1
uniform bool radial;          // measure r in pixels from origin, and ignore depth
uniform vec2 origin;          // the observer, in the background's pixels
uniform int shift;            // the least that keeps unit*r below 46,340 where the fog still thickens

in vec2 uv;
out vec4 result;

uint fogThreshold(int table, uint level) {
    uvec4 b = fetch(thresholds, ivec2(level, table));
    return b.r | b.g << 8 | b.b << 16 | b.a << 24;
}

void main() {
    uvec2 r = uvec2(stored(depth, uv).r, 0u);
    if (radial) r = fogOffset(texelAt(background, uv), ivec2(floor(origin * 256.0 + 0.5)), uint(shift));
    Sample s = cover(toBytes(vec4(colour, 1.0)), fogLevel(0, r.x * r.x + r.y * r.y));
    result = vec4(over(s, stored(background, uv))) / 255.0;
}
