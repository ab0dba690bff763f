// One triangle that covers the viewport. It needs no buffers: bind an empty
// vertex array and draw three vertices.

out vec2 uv; // (0, 0) at the top left, so upload pictures top row first

void main() {
    uv = vec2(gl_VertexID == 1 ? 2.0 : 0.0, gl_VertexID == 2 ? 2.0 : 0.0);
    gl_Position = vec4(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.0, 1.0);
}
