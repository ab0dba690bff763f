ivec4 make(ivec2 at) {
    return corners(at) | corners(at + ivec2(1, 0)) | corners(at + ivec2(0, 1)) | corners(at + 1);
}
