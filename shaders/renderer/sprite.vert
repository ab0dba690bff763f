// One quad for each draw record.

uniform ivec2 panelOrigin, panelSize;

flat out Draw draw;

void main() {
    draw = readDraw(gl_InstanceID * DRAW_QUADS);
    ivec2 corner = halves(draw.corner), end = halves(draw.end);
    ivec2 pixel = corner + (end - corner) * ivec2(gl_VertexID & 1, gl_VertexID >> 1);
    // Corners lie half a pixel from any centre, so rounding cannot move an edge.
    gl_Position = vec4(vec2(pixel - panelOrigin) / vec2(panelSize) * 2.0 - 1.0, 0.0, 1.0);
}
