ivec4 make(ivec2 at) {
    ivec2 signs = gate(at).rg - ivec2(GATE_SUBJECT_FROM, GATE_DOUBT_FROM);
    signs.g = max(signs.g, cells(at).a - GATE_CAST_FROM);
    uvec2 ramps = uvec2(clamp(signs * GATE_SLOPE, 0, 255));
    uint network = mul(ramps.r, ramps.g);
    return ivec4(ramps.r - network, network, 0, 0);
}
