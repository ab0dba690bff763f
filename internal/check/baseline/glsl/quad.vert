// One corner of one placement. The attributes are a scene.Placement's fields,
// still in its fixed point.

layout(location = 0) in vec2 at;
layout(location = 1) in float rotate;
layout(location = 2) in vec2 scale;
layout(location = 3) in float cell;
layout(location = 4) in float fade;

uniform vec2 canvas, size, anchor;
uniform float layerOpacity;
uniform ivec2 cellSize, sheetSize;
uniform int columns, margin, spacing;

out vec2 uv;
#ifdef FADED
flat out float opacity;
#endif

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 position = at / 256.0;
#ifdef SNAPPED
    position = floor(position + 0.5);
#endif

    vec2 factor = vec2(1.0);
    mat2 turn = mat2(1.0);
#ifdef WARPED
    factor = mix(scale / 65536.0, factor, equal(scale, vec2(0.0)));
    float angle = radians(rotate / 65536.0);
    turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
#endif
#ifdef ANCHORED
    position += turn * ((corner * size - anchor) * factor);
#else
    position += turn * ((corner - 0.5) * size * factor) + 0.5 * size * abs(factor);
#endif
    gl_Position = vec4(position / canvas * 2.0 - 1.0, 0.0, 1.0);

    uv = corner;
#ifdef SHEET
    ivec2 place = ivec2(int(cell) % columns, int(cell) / columns);
    uv = (vec2(margin + place * (cellSize + spacing)) + corner * vec2(cellSize)) / vec2(sheetSize);
#endif
#ifdef FADED
    opacity = layerOpacity * (1.0 - fade / 255.0);
#endif
}
