// uses: blur

ivec4 column(int x, int y) { return binomial(level(ivec2(x, y - 1)), level(ivec2(x, y)), level(ivec2(x, y + 1)), level(ivec2(x, y + 2))); }

ivec4 make(ivec2 at) {
    at *= 2;
    return binomial(column(at.x - 1, at.y), column(at.x, at.y), column(at.x + 1, at.y), column(at.x + 2, at.y));
}
