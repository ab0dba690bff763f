// Sampling a turned or scaled layer. Positions are in 256ths of a texel.
// A texture unit's own filter has no defined precision, so it is not used.

ivec2 nearest(ivec2 position, ivec2 size) { return clamp(position >> TEXEL_BITS, ivec2(0), size - 1); }

// The texels whose centres surround a position, never outside the texture,
// and the weights of the second pair.
void neighbours(ivec2 position, ivec2 size, out ivec2 first, out ivec2 second, out uvec2 weight) {
    ivec2 fromCentre = clamp(position - 128, ivec2(0), (size - 1) << TEXEL_BITS);
    first = fromCentre >> TEXEL_BITS;
    second = min(first + 1, size - 1);
    weight = uvec2(fromCentre & 255);
}

// Each texel counts as far as it covers, so that clear ones lend no colour.
Sample bilinear(uvec4 topLeft, uvec4 topRight, uvec4 bottomLeft, uvec4 bottomRight, uvec2 weight, uint opacity) {
    uvec2 rest = 256u - weight;
    uvec4 coverage = div255(uvec4(topLeft.a, topRight.a, bottomLeft.a, bottomRight.a) * opacity);
    uvec4 share = coverage * uvec4(rest.x * rest.y, weight.x * rest.y, rest.x * weight.y, weight.x * weight.y);
    uvec3 colour = topLeft.rgb * share.x + topRight.rgb * share.y + bottomLeft.rgb * share.z + bottomRight.rgb * share.w;
    uvec4 weighted = (uvec4(colour, 255u * (share.x + share.y + share.z + share.w)) + 32768u) >> 16;
    return Sample(weighted, div255(weighted.a));
}

// Edges are a pixel's distances from the left, top, right and bottom sides.
bool inside(ivec4 edges) { return min(edges.x, edges.y) >= 0 && min(edges.z, edges.w) > 0; }

// Scales opacity by the share of the pixel that lies within the sides.
uint feather(ivec4 edges, uint opacity) {
    ivec4 within = clamp((edges >> (EDGE_BITS - 8)) + 128, 0, 256);
    uvec2 overlap = uvec2(max(within.xy + within.zw - 256, 0));
    return (opacity * overlap.x * overlap.y + 32768u) >> 16;
}
