// Two triangles for each draw record or, of a CROWD, for each placement. As
// instances, each would leave most of a GPU's batch of vertices empty.

uniform ivec2 panelOrigin, panelSize;

flat out Draw draw; // whose addresses are those of the target's corner

uint placementWord(int i) { return uint(listWord(i)); }

void main() {
    int i = gl_VertexID / 6, vertex = gl_VertexID - 6 * i;
    Draw d = CROWD ? place(i).draw : readDraw(i * DRAW_QUADS);
    ivec2 corner = halves(d.corner) - panelOrigin, end = halves(d.end) - panelOrigin;
    int before = corner.y * halves(d.strideAndOpacity).x + corner.x;
    d.picture -= before;
    d.mask -= before;
    draw = d;
    ivec2 pixel = corner + (end - corner) * ivec2(vertex & 1, vertex == 2 || vertex > 3);
    // Corners lie half a pixel from any centre, so rounding cannot move an edge.
    gl_Position = vec4(vec2(pixel) / vec2(panelSize) * 2.0 - 1.0, 0.0, 1.0);
}
