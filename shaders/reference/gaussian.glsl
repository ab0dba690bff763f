// The renderer's blur, where that needs no smaller picture, in one pass.

// The texel to be blurred, which the shader defines below.
ivec4 sharp(ivec2 at);

// The share of the pair of texels i steps in from the filter's ends, or of its centre.
int weight(sampler2D weights, int i) {
    uvec4 b = fetch(weights, ivec2(i, 0));
    return int(b.r | b.g << 8);
}

// Blurs down a column.
ivec4 column(sampler2D weights, ivec2 at) {
    ivec4 sum = ivec4(0);
    for (int i = 0; i <= BLUR_RADIUS; i++) {
        ivec2 reach = ivec2(0, BLUR_RADIUS - i);
        sum = addShare(sum, mean(premultiply(sharp(at - reach)), premultiply(sharp(at + reach))), weight(weights, i));
    }
    return sum;
}

// Blurs across the columns. The renderer makes each of them once, in a pass of its own.
uvec4 blurred(sampler2D weights, ivec2 at) {
    ivec4 sum = ivec4(0);
    for (int i = 0; i <= BLUR_RADIUS; i++) {
        ivec2 reach = ivec2(BLUR_RADIUS - i, 0);
        sum = addShare(sum, mean(column(weights, at - reach), column(weights, at + reach)), weight(weights, i));
    }
    return uvec4(unpremultiply(sum));
}
