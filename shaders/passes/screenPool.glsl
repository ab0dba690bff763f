// Alternate bytes are summed in the halves of each word.
ivec4 make(ivec2 at) {
    uvec4 even = uvec4(0x00080008u), odd = even;
    for (int i = 0; i < 16; i++) {
        uvec4 cell = uvec4(cells(4 * at + ivec2(i & 3, i >> 2)));
        even += cell & 0x00ff00ffu;
        odd += cell >> 8 & 0x00ff00ffu;
    }
    return ivec4(even >> 4 & 0x00ff00ffu | odd << 4 & 0xff00ff00u);
}
