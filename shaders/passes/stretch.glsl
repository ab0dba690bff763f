ivec4 make(ivec2 at) { return picture((2 * at + 1) * p.From / (2 * p.To)); }
