layout(local_size_x = GROUP_WIDTH, local_size_y = GROUP_HEIGHT) in;
layout(TARGET_FORMAT) uniform writeonly uimage2D target;

uniform ivec4 region; // of the target, to write: corner and end

void main() {
    READ_PARAMS
    ivec2 at = region.xy + ivec2(gl_GlobalInvocationID.xy);
    if (all(lessThan(at, region.zw)) && wanted(origin + at)) imageStore(target, at, STORED(make(origin + at)));
}
