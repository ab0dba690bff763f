layout(local_size_x = GROUP_WIDTH, local_size_y = GROUP_HEIGHT) in;
layout(r32ui, binding = 0) uniform uimage2D target;

uniform ivec4 region; // the pixels to write: corner and end
uniform int firstRow; // at or above the region, so that no column spans two tiles

void main() {
    ivec2 top = ivec2(region.x, firstRow) + ivec2(gl_GlobalInvocationID.xy) * ivec2(1, COLUMN);
    if (any(greaterThanEqual(top, region.zw))) return;
    uint canvas[COLUMN];
    for (int y = 0; y < COLUMN; y++) {
        ivec2 pixel = ivec2(top.x, clamp(top.y + y, region.y, region.w - 1));
        canvas[y] = RESUME ? imageLoad(target, pixel - panelOrigin).r : start(pixel);
    }
    walk(top, canvas);
    for (int y = 0; y < COLUMN; y++) {
        if (top.y + y >= region.y && top.y + y < region.w) imageStore(target, top + ivec2(0, y) - panelOrigin, uvec4(canvas[y]));
    }
}
