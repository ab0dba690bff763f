layout(local_size_x = GROUP_WIDTH, local_size_y = GROUP_HEIGHT) in;
layout(r32ui) uniform uimage2D target;

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    if (all(lessThan(at, imageSize(target)))) imageStore(target, at, uvec4(pack(uvec4(prepare(at)))));
}
