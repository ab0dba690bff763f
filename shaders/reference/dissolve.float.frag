// Dissolve: the next picture fades in over the last.

uniform sampler2D before; // the picture at progress 0; opaque
uniform sampler2D after;  // the picture at progress 1; opaque
uniform float progress;   // 0 to 1

in vec2 uv;
out vec4 result;

void main() {
    result = mix(texture(before, uv), texture(after, uv), progress);
}
