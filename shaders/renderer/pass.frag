out uvec4 result;

void main() {
    READ_PARAMS
    ivec2 at = origin + ivec2(gl_FragCoord.xy);
    result = uvec4(0);
    if (wanted(at)) result = STORED(make(at));
}
