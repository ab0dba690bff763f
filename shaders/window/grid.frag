// Lays a much enlarged tile on the screen, with lines between its pixels and each
// one's values written on it. Both textures have straight alpha.

uniform sampler2D tile;   // what is seen
uniform sampler2D values; // what is written, which is the same but for a difference
uniform sampler2D glyphs; // 0 to 9, then R, G, B and A, in slots of one size

uniform ivec2 firstTexel; // one that is in sight, so that distances stay small
uniform vec2 firstCorner; // where that starts on the screen
uniform float zoom;
uniform int lineWidth;
uniform bool isMatte;     // the tile's colour is all that is seen, and its alpha all that is written
uniform ivec2 slot;       // zero if there is no room to write
uniform int advance;      // from one digit to the next

out vec4 result;

// Returns the ink at a point of a pixel's rows, each a letter and a number.
float writing(ivec2 p, vec4 value) {
    ivec2 size = ivec2(slot.x + 3 * advance, (isMatte ? 1 : 4) * slot.y);
    p -= (ivec2(zoom) - size) / 2;
    if (min(p.x, p.y) < 0 || p.x >= size.x || p.y >= size.y) return 0.0;

    int channel = isMatte ? 3 : p.y / slot.y, y = p.y % slot.y;
    if (p.x < slot.x) return 0.6 * texelFetch(glyphs, ivec2((10 + channel) * slot.x + p.x, y), 0).a;

    int place = (p.x - slot.x) / advance, x = (p.x - slot.x) % advance;
    int number = int(value[channel] * 255.0 + 0.5) / (place == 0 ? 100 : place == 1 ? 10 : 1);
    if (number == 0 && place < 2) return 0.0;
    return texelFetch(glyphs, ivec2(number % 10 * slot.x + x, y), 0).a;
}

void main() {
    vec2 cell = floor((gl_FragCoord.xy - firstCorner) / zoom);
    ivec2 within = max(ivec2(gl_FragCoord.xy - firstCorner - cell * zoom), 0);
    ivec2 texel = clamp(firstTexel + ivec2(cell), ivec2(0), textureSize(tile, 0) - 1);
    vec4 pixel = texelFetch(tile, texel, 0);
    float alpha = isMatte ? 1.0 : pixel.a;

    // Black or white, whichever has more contrast: one choice for the whole pixel.
    vec3 seen = mix((even + odd) / 2.0, pixel.rgb, alpha);
    vec3 ink = vec3(dot(seen * seen, vec3(0.2126, 0.7152, 0.0722)) > 0.2 ? 0.0 : 1.0);

    float cover = min(within.x, within.y) < lineWidth ? 0.18 : 0.0;
    if (slot.x > 0) cover += writing(within, texelFetch(values, texel, 0));
    result = vec4(mix(mix(backdrop(), pixel.rgb, alpha), ink, cover), 1.0);
}
