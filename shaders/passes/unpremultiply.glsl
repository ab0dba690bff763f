// uses: blur

ivec4 make(ivec2 at) { return unpremultiply(level(at)); }
