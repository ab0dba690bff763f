// uses: blur

ivec4 make(ivec2 at) {
    ivec2 own = at >> 1, next = own + (at & 1) * 2 - 1;
    return quarter(quarter(level(own), level(ivec2(own.x, next.y))), quarter(level(ivec2(next.x, own.y)), level(next)));
}
