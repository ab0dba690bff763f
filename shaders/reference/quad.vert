// A textured quad. It needs no buffers: bind an empty vertex array and call
// glDrawArrays(GL_TRIANGLE_STRIP, 0, 4).

uniform vec4 rect;     // the quad's left, top, right and bottom, in pixels from the top left
uniform vec2 viewport; // the target's width and height

out vec2 uv; // (0, 0) at the top left, so upload pictures top row first

void main() {
    uv = vec2(gl_VertexID / 2, gl_VertexID % 2);
    vec2 at = mix(rect.xy, rect.zw, uv) / viewport;
    gl_Position = vec4(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y, 0.0, 1.0);
}
