// uses: ring

ivec4 make(ivec2 at) { return ivec4(picture(at).rgb, LEAST_ALPHA(picture, at, p.Ring)); }
