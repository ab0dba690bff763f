// AND masks: the mask's black punches a hole in the canvas, and the sprite,
// black everywhere else, fills it. Any pixel that they touch becomes opaque.

bool untouched(uvec3 mask, uvec3 sprite) { return mask == uvec3(255u) && sprite == uvec3(0u); }

uvec4 andOr(uvec3 mask, uvec3 sprite, uvec4 d) {
    return untouched(mask, sprite) ? d : uvec4((d.rgb & mask) | sprite, 255u);
}

// As cursors are drawn: white in both inverts the canvas.
uvec4 andXor(uvec3 mask, uvec3 sprite, uvec4 d) {
    return untouched(mask, sprite) ? d : uvec4((d.rgb & mask) ^ sprite, 255u);
}
