ivec4 make(ivec2 at) {
    return ivec4(weights(at - 1).g | weights(at - ivec2(0, 1)).g | weights(at - ivec2(1, 0)).g | weights(at).g);
}
