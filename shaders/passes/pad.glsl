ivec4 make(ivec2 at) { return all(greaterThanEqual(at, p.Corner)) && all(lessThan(at, p.End)) ? picture(at) : ivec4(0); }
