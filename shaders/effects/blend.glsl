// Alpha blending in integers. Every channel runs from 0 to 255, and colours
// have straight alpha. Fixed-function blending rounds differently on each GPU;
// this does not.

// t/255, rounded to nearest. Exact up to 65,407, and needs no division.
uint div255(uint t) { return (t + 128u) * 257u >> 16; }
uvec3 div255(uvec3 t) { return (t + 128u) * 257u >> 16; }
uvec4 div255(uvec4 t) { return (t + 128u) * 257u >> 16; }

// Multiplies two shares of 255.
uint mul(uint a, uint b) { return div255(a * b); }

int dot3(ivec3 a, ivec3 b) { return a.r * b.r + a.g * b.g + a.b * b.b; }
int grey(ivec3 c) { return (dot3(c, ivec3(77, 150, 29)) + 128) >> 8; }

// The square root, rounded down. A GPU's may be a little off, so it is checked.
ivec3 root(ivec3 v) {
    ivec3 r = ivec3(sqrt(vec3(v)) + 0.5);
    return r - ivec3(greaterThan(r * r, v));
}

// A colour times its coverage c, unrounded, with 255*c as its alpha.
struct Sample {
    uvec4 weighted;
    uint coverage;
};

Sample cover(uvec4 texel, uint opacity) {
    uint c = mul(texel.a, opacity);
    return Sample(uvec4(texel.rgb, 255u) * c, c);
}

// Multiplies a sample's colour by a tint's. White changes nothing.
Sample tinted(Sample s, uvec3 tint) { return Sample(uvec4((s.weighted.rgb + 1u) * tint * 257u >> 16, s.weighted.a), s.coverage); }

// Lays s over an opaque pixel d.
uvec4 overOpaque(Sample s, uvec4 d) {
    return uvec4(div255(s.weighted.rgb + d.rgb * (255u - s.coverage)), 255u);
}

// Lays s over any pixel d, whose colour counts only as far as it is there.
uvec4 over(Sample s, uvec4 d) {
    if (s.coverage == 0u) return d;
    if (d.a == 255u) return overOpaque(s, d);
    uint below = d.a * (255u - s.coverage);
    uint total = s.weighted.a + below;
    return uvec4((255u * s.weighted.rgb + d.rgb * below + (total >> 1)) / total, div255(total));
}

// The classic assembler blend ((s-d)*c >> 8) + d, over an opaque pixel,
// rearranged so that nothing is negative.
uvec4 mix256(Sample s, uvec4 d) {
    return uvec4((s.weighted.rgb + d.rgb * (256u - s.coverage)) >> 8, 255u);
}
