// A pixel is stored as one word, red lowest.

uvec4 unpack(uint rgba) { return uvec4(rgba, rgba >> 8, rgba >> 16, rgba >> 24) & 255u; }
uint pack(uvec4 c) { return c.r | c.g << 8 | c.b << 16 | c.a << 24; }
