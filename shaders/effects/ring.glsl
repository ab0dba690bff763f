const ivec2 CROSS[4] = ivec2[4](ivec2(-1, 0), ivec2(1, 0), ivec2(0, -1), ivec2(0, 1));

// The least alpha of a texel and of a ring of eight round it, from one of a pass's inputs.
#define LEAST_ON_LINE(from, at, way) min(from(at + way).a, from(at - way).a)
#define LEAST_ALPHA(from, at, ring) min(from(at).a, min(min(LEAST_ON_LINE(from, at, ivec2(ring.Straight, 0)), LEAST_ON_LINE(from, at, ivec2(0, ring.Straight))), min(LEAST_ON_LINE(from, at, ivec2(ring.Diagonal)), LEAST_ON_LINE(from, at, ivec2(ring.Diagonal, -ring.Diagonal)))))
