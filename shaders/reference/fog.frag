// Fog that thickens with distance r, without exp() or sqrt(), whose last bits
// differ between GPUs. The host inverts the curve into a table of the squared
// distances at which each level begins. These lines of C make it and shift, from
// a density, a falloff (0 exp, 1 exp2, 2 linear) and, if radial, the origin x, y
// and the background's width and height. Filter the table NEAREST.
//
//     double r[256], unit = 255;
//     for (int n = 1; n < 256; n++) {
//         double fog = (n - 0.5) / 255, t = -log(1 - fog);
//         if (falloff == 1) t = sqrt(t);
//         r[n] = falloff == 2 ? fog * (1.0 / density) : t / density;
//     }
//     int shift = 0;
//     if (radial) {
//         double farthest = hypot(fmax(x, width - 1 - x), fmax(y, height - 1 - y));
//         for (unit = 256; unit * fmin(farthest, r[255]) >= 46339; unit /= 2) shift++;
//     }
//     uint32_t table[256] = {0};
//     for (int n = 1; n < 256; n++) table[n] = fmin(ceil(pow(unit * r[n], 2)), UINT32_MAX);
//     glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 256, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, table);

uniform sampler2D background; // what is already drawn
uniform sampler2D depth;      // grey: black is near and white is far
uniform sampler2D thresholds; // the table, 256 by 1
uniform vec3 colour;          // of the fog, 0 to 1
uniform bool radial;          // measure r in pixels from origin, and ignore depth
uniform vec2 origin;          // the observer, in the background's pixels
uniform int shift;            // made with the table; it keeps a squared distance within 32 bits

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
