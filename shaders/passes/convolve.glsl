// uses: blur

// Unrolled, because some drivers cannot index an array that came from uniforms.
#define PAIR(i) sum = addShare(sum, mean(level(at - (9 - i) * p.Step), level(at + (9 - i) * p.Step)), p.Weights[i]);

ivec4 make(ivec2 at) {
    ivec4 sum = addShare(ivec4(0), level(at), p.Weights[9]);
    PAIR(0) PAIR(1) PAIR(2) PAIR(3) PAIR(4) PAIR(5) PAIR(6) PAIR(7) PAIR(8)
    return sum;
}
