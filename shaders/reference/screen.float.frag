// A colour-difference keyer for a green screen; swap g and b for a blue one.
// This is simpler still than the first estimate of glview's keyer, and its
// pictures differ: it knows nothing of uneven light.

uniform sampler2D background; // opaque
uniform sampler2D shot;       // the subject before the screen
uniform float clearFrom;      // by how much green leads red and blue on the dullest part of the screen, 0 to 1
uniform float despill;        // the share of that lead to take off the subject, 0 to 1

in vec2 uv;
out vec4 result;

void main() {
    vec3 s = texture(shot, uv).rgb;
    float lead = max(s.g - max(s.r, s.b), 0.0);
    s.g -= lead * despill;
    result = vec4(mix(s, texture(background, uv).rgb, min(lead / clearFrom, 1.0)), 1.0);
}
