// uses: colour

ivec4 make(ivec2 at) { return recolor(p, picture(at)); }
