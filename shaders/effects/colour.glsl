// Brightness, contrast and saturation are each a matrix, in 2,048ths.

ivec4 recolor(ColorMatrix m, ivec4 texel) {
    ivec3 sums = ivec3(dot3(texel.rgb, m.Red), dot3(texel.rgb, m.Green), dot3(texel.rgb, m.Blue));
    return ivec4(clamp((sums + m.Offset) >> MATRIX_BITS, 0, 255), texel.a);
}
