// Enlarges four times, bilinearly. A texel's centre lies so many eighths of the
// way from one coarse texel to the next. Alternate bytes are summed in the
// halves of each word.
ivec4 make(ivec2 at) {
    ivec2 first = (2 * at - 3) >> 3, eighths = (2 * at - 3) & 7;
    uvec4 even = uvec4(0x00200020u), odd = even;
    for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1), shares = abs(8 - 8 * corner - eighths);
        uvec4 texel = uvec4(coarse(first + corner));
        uint weight = uint(shares.x * shares.y);
        even += (texel & 0x00ff00ffu) * weight;
        odd += (texel >> 8 & 0x00ff00ffu) * weight;
    }
    return ivec4(even >> 6 & 0x00ff00ffu | odd << 2 & 0xff00ff00u);
}
