// Turns packed pixels into an ordinary texture's. n/255 converts back to n exactly.

uniform usampler2D before;
uniform ivec2 panelOrigin; // where the panel's corner lies in the target

out vec4 result;

void main() { result = vec4(unpack(texelFetch(before, ivec2(gl_FragCoord.xy) - panelOrigin, 0).r)) / 255.0; }
