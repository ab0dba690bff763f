ivec4 make(ivec2 at) {
    ivec4 outputs = gate(at) - ivec4(GATE_SUBJECT_FROM, GATE_DOUBT_FROM, 128, 64);
    uvec4 w = uvec4(clamp(outputs * ivec4(GATE_SLOPE, GATE_SLOPE, 1, 1), ivec4(0), ivec4(255, 255, 255, 128)));
    uint network = mul(w.r, w.g);
    return ivec4(w.r - network, network, w.ba);
}
