// A blur works on colour times alpha, in 15 bits, so that clear texels lend no colour.

ivec4 premultiply(ivec4 texel) { return ivec4(texel.rgb, 255) * texel.a >> 1; }

// Rounding may have left an opaque alpha a little off, so that is not divided by.
ivec4 unpremultiply(ivec4 deep) {
    int alpha = min(int(div255(uint(2 * deep.a))), 255);
    if (alpha == 0) return ivec4(0);
    ivec3 colour = alpha == 255 ? ivec3(div255(uvec3(2 * deep.rgb))) : (255 * deep.rgb + (deep.a >> 1)) / deep.a;
    return ivec4(min(colour, 255), alpha);
}

ivec4 mean(ivec4 a, ivec4 b) { return (a + b + 1) >> 1; }

// A quarter of the way from one texel to the next. That doubles a picture's size.
ivec4 quarter(ivec4 own, ivec4 next) { return (3 * own + next + 2) >> 2; }

// Four texels in a row, weighed by 1, 3, 3 and 1. That halves a picture's size.
ivec4 binomial(ivec4 a, ivec4 b, ivec4 c, ivec4 d) { return quarter(mean(b, c), mean(a, d)); }

// Adds a share of a texel, in 32,768ths, to a sum.
ivec4 addShare(ivec4 sum, ivec4 texel, int share) { return sum + ((texel * share + 16384) >> 15); }
