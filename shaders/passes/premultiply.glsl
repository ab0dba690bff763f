// uses: blur

ivec4 make(ivec2 at) { return premultiply(picture(at)); }
