// Writes the records of a crowd, as the host does for other draws.

layout(local_size_x = SORT_GROUP) in;
layout(std430, binding = PLACEMENTS_BINDING) readonly buffer Placements { uint placementWords[]; };

uniform int count;
uniform int firstDraw, firstMore, moreQuads; // where the records go
uniform int crowdWindow;

uint placementWord(int i) { return placementWords[i]; }

void main() {
    int i = int(gl_GlobalInvocationID.x);
    if (i >= count) return;
    Placed p = place(i);
    p.draw.more = firstMore + i * moreQuads;
    if ((p.draw.features & TINTED) != 0u) recordQuads[p.draw.more++] = uvec4(pack(uvec4(p.tint, 255u)));
    if ((p.draw.features & LINEAR) != 0u) {
        Window w = readWindow(crowdWindow);
        w.edges += ivec4(p.inset, -p.inset) << (EDGE_BITS - 8);
        w.highU.x += p.inset.x << (TEXEL_BITS - 8);
        w.highV.x += p.inset.y << (TEXEL_BITS - 8);
        writeWindow(p.draw.more, w);
    }
    writeDraw((firstDraw + i) * DRAW_QUADS, p.draw);
}
