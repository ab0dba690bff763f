layout(local_size_x = GROUP_WIDTH, local_size_y = GROUP_HEIGHT) in;
layout(r32ui) uniform uimage2D target;

uniform ivec2 panelOrigin; // the canvas pixel at the target's corner
uniform ivec4 region;      // the pixels to write: corner and end

void main() {
    ivec2 pixel = region.xy + ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(pixel, region.zw))) return;
    uint start = RESUME ? imageLoad(target, pixel - panelOrigin).r : background;
    imageStore(target, pixel - panelOrigin, uvec4(pack(walk(pixel, unpack(start)))));
}
