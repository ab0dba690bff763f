// Fog without exp() or sqrt(), whose last bits differ between GPUs. The host
// inverts the curve into thresholds on squared distance; the shader searches them.

// The least squared distance at which the fog reaches a level from 1 to 255.
// The program that uses this file defines it.
uint fogThreshold(int table, uint level);

// The distance along each axis from a pixel to origin, which is in 256ths of
// a pixel. Its unit is 1 << shift of those 256ths.
uvec2 fogOffset(ivec2 pixel, ivec2 origin, uint shift) {
    uvec2 apart = uvec2(abs(pixel * 256 - origin));
    return min((apart + (1u << shift >> 1)) >> shift, uvec2(FOG_REACH));
}

// The highest level that a squared distance reaches.
uint fogLevel(int table, uint squared) {
    uint level = 0u;
    for (int bit = 7; bit >= 0; bit--) {
        uint next = level | 1u << bit;
        level = fogThreshold(table, next) <= squared ? next : level;
    }
    return level;
}
