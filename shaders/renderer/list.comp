// A work group writes one tile's list. Each invocation takes a stretch of the
// masks: it counts its draws, learns where they go, and writes them there.

shared uint counts[SORT_GROUP];
shared uint listStart;

uvec4 inTile(ivec2 tile, int quad) { return masks[tile.x * maskQuads + quad] & masks[(tiles.x + tile.y) * maskQuads + quad]; }

void append(uint bits, int firstDraw, inout uint at) {
    for (; bits != 0u; bits &= bits - 1u) listWords[at++] = uint(firstDraw + findLSB(bits));
}

void main() {
    ivec2 tile = ivec2(gl_WorkGroupID.xy);
    int me = int(gl_LocalInvocationID.x), stretch = (maskQuads + SORT_GROUP - 1) / SORT_GROUP;
    int first = me * stretch, end = min(first + stretch, maskQuads);
    ivec4 found = ivec4(0);
    for (int quad = first; quad < end; quad++) found += bitCount(inTile(tile, quad));
    uint count = uint(found.x + found.y + found.z + found.w);
    counts[me] = count;
    memoryBarrierShared();
    barrier();

    uint at = 0u;
    for (int other = 0; other < me; other++) at += counts[other];
    if (me == SORT_GROUP - 1) {
        int t = tile.y * tiles.x + tile.x;
        uint start = atomicAdd(listWords[TAKEN], at + count);
        listWords[2 * t] = start;
        listWords[2 * t + 1] = start + at + count;
        listStart = start;
    }
    memoryBarrierShared();
    barrier();

    at += listStart;
    for (int quad = first; quad < end && count > 0u; quad++) {
        uvec4 bits = inTile(tile, quad);
        append(bits.x, quad * 128, at);
        append(bits.y, quad * 128 + 32, at);
        append(bits.z, quad * 128 + 64, at);
        append(bits.w, quad * 128 + 96, at);
    }
}
