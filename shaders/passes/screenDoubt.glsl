ivec4 make(ivec2 at) {
    int shares = 0;
    for (int i = 0; i < 9; i++) shares |= weights(at + ivec2(i % 3, i / 3) - 1).g;
    return ivec4(shares);
}
