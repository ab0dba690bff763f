// Lays a texel over its shadow, whose outline is already moved and blurred.
uvec4 overShadow(uvec4 texel, uint alpha, uvec4 colour) { return over(cover(texel, 255u), uvec4(colour.rgb, mul(colour.a, alpha))); }

ivec4 make(ivec2 at) { return ivec4(overShadow(uvec4(picture(at)), uint(outline(at).a), unpack(p.Color))); }
