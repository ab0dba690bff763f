out uvec4 result;

void main() {
    READ_PARAMS
    result = STORED(make(origin + ivec2(gl_FragCoord.xy)));
}
