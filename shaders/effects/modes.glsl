// The blend modes of W3C Compositing and Blending. Each takes the layer's colour
// s, whose alpha is its coverage and above 0, and the canvas pixel d.

// A pixel has three parts: under the layer alone, under the canvas alone, and
// under both, which takes the mixed colour. The result is their mean by area.
uvec4 separable(uvec3 mixed, uvec4 s, uvec4 d) {
    if (d.a == 255u) return uvec4(div255(mixed * s.a + d.rgb * (255u - s.a)), 255u);
    uint above = s.a * (255u - d.a), both = s.a * d.a, below = (255u - s.a) * d.a, total = above + both + below;
    return uvec4((s.rgb * above + mixed * both + d.rgb * below + (total >> 1)) / total, div255(total));
}

// Inverting everything where s is light turns multiply into screen.
uvec3 hardLight(uvec3 s, uvec3 d) {
    uvec3 invert = (s >> 7) * 255u;
    return div255(2u * (s ^ invert) * (d ^ invert)) ^ invert;
}

uvec3 colorDodge(uvec3 s, uvec3 d) { return min((255u * d + ((255u - s) >> 1)) / max(255u - s, 1u), 255u); }

// Moves d towards its square or its root, as far as s is from grey. The way
// there is in eighths of a level. A cubic stands in where the root is steep.
int softLight(int s, int d) {
    int way = d * (255 - d) * 8 / 255;
    if (s >= 128) way = (d < 64 ? ((16 * d - 3060) * d + 260100) * d / 8128 : root(ivec3(255 * 64 * d)).x) - 8 * d;
    return (2040 * d + (2 * s - 255) * way + 1020) / 2040;
}

uvec4 multiplyBlend(uvec4 s, uvec4 d) { return separable(div255(s.rgb * d.rgb), s, d); }
uvec4 screenBlend(uvec4 s, uvec4 d) { return separable(255u - div255((255u - s.rgb) * (255u - d.rgb)), s, d); }
uvec4 overlayBlend(uvec4 s, uvec4 d) { return separable(hardLight(d.rgb, s.rgb), s, d); }
uvec4 darkenBlend(uvec4 s, uvec4 d) { return separable(min(s.rgb, d.rgb), s, d); }
uvec4 lightenBlend(uvec4 s, uvec4 d) { return separable(max(s.rgb, d.rgb), s, d); }
uvec4 colorDodgeBlend(uvec4 s, uvec4 d) { return separable(colorDodge(s.rgb, d.rgb), s, d); }
uvec4 colorBurnBlend(uvec4 s, uvec4 d) { return separable(255u - colorDodge(255u - s.rgb, 255u - d.rgb), s, d); }
uvec4 hardLightBlend(uvec4 s, uvec4 d) { return separable(hardLight(s.rgb, d.rgb), s, d); }
uvec4 differenceBlend(uvec4 s, uvec4 d) { return separable(max(s.rgb, d.rgb) - min(s.rgb, d.rgb), s, d); }
uvec4 exclusionBlend(uvec4 s, uvec4 d) { return separable(div255(s.rgb * (255u - d.rgb) + d.rgb * (255u - s.rgb)), s, d); }

uvec4 softLightBlend(uvec4 s, uvec4 d) {
    ivec3 a = ivec3(s), b = ivec3(d);
    return separable(uvec3(softLight(a.r, b.r), softLight(a.g, b.g), softLight(a.b, b.b)), s, d);
}

uvec4 addBlend(uvec4 s, uvec4 d) {
    if (d.a == 255u) return uvec4(min(d.rgb + div255(s.rgb * s.a), 255u), 255u);
    uint alpha = min(s.a + d.a, 255u);
    return uvec4(min((s.rgb * s.a + d.rgb * d.a + (alpha >> 1)) / alpha, 255u), alpha);
}

uvec4 eraseBlend(uvec4 s, uvec4 d) {
    uint alpha = mul(d.a, 255u - s.a);
    return alpha == 0u ? uvec4(0u) : uvec4(d.rgb, alpha);
}

uvec4 atopBlend(uvec4 s, uvec4 d) { return d.a == 0u ? d : uvec4(overOpaque(cover(s, 255u), d).rgb, d.a); }
