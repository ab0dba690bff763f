int leastOnRow(ivec2 at, int reach) { return min(picture(at).a, min(picture(at - ivec2(reach, 0)).a, picture(at + ivec2(reach, 0)).a)); }

ivec4 make(ivec2 at) {
    int least = min(leastOnRow(at, 1), min(leastOnRow(at - ivec2(0, 1), p.Diagonal), leastOnRow(at + ivec2(0, 1), p.Diagonal)));
    return ivec4(picture(at).rgb, least);
}
