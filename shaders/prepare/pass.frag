out uint result;

void main() { result = pack(uvec4(prepare(ivec2(gl_FragCoord.xy)))); }
