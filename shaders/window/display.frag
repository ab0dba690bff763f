// Turns a canvas's pixels into what the screen shows of them. The result is
// premultiplied, so that filters and mipmaps take no colour from clear pixels.
// With STRAIGHT it is for grid.frag, which filters nothing and needs the values whole.

uniform sampler2D source;

out vec4 result;

// Alpha that is nearly clear (blue) or nearly solid (orange) is what a key
// leaves behind, and is hard to see in a grey matte.
vec3 marked(float alpha) {
    int level = int(alpha * 255.0 + 0.5);
    if (level > 0 && level <= NEARLY) return vec3(0.15, 0.45, 1.0);
    if (level < 255 && level >= 255 - NEARLY) return vec3(1.0, 0.45, 0.1);
    return vec3(alpha);
}

void main() {
    vec4 pixel = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
#if defined(MATTE)
    vec4 seen = vec4(pixel.aaa, 1.0);
#elif defined(MARKS)
    vec4 seen = vec4(marked(pixel.a), 1.0);
#else
    vec4 seen = pixel;
#endif
#ifdef STRAIGHT
    result = vec4(seen.rgb, pixel.a);
#else
    result = vec4(seen.rgb * seen.a, seen.a);
#endif
}
