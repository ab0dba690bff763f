// As screenEnlarge, for pixels.
ivec4 make(ivec2 at) {
    ivec2 first = (2 * at - 3) >> 3, far = (2 * at - 3) & 7, near = 8 - far;
    ivec4 top = coarse(first) * near.x + coarse(first + ivec2(1, 0)) * far.x;
    ivec4 bottom = coarse(first + ivec2(0, 1)) * near.x + coarse(first + 1) * far.x;
    return (top * near.y + bottom * far.y + 32) >> 6;
}
