// Screen key: lifts a subject off a photographed green or blue screen, with soft
// edges, and lays it over a background.
// This is only the first estimate of glview's keyer, which is right for a grey
// subject. The keyer goes on to correct it with a small network, in many passes,
// for the subject's own colours, shadows, spill and the camera's flaws.
//
// For a green screen, start with this keyer; the fields not named are 0:
//   Left (-1, 1, 0), Right (0, 1, -1), Tint (0, 256, 0); swap green and blue for a blue one
//   Black 12, ClipSlope 65280 / (255 - Black), rounded up

uniform sampler2D background; // what is already drawn
uniform sampler2D shot;       // the subject before the screen
uniform sampler2D plate;      // the bare screen, with alpha 128; one texel will do for an even one
uniform Keyer keyer;          // what the screen is like, and the key's settings

in vec2 uv;
out vec4 result;

void main() {
    ivec2 at = texelAt(shot, uv);
    ivec4 subject = screenCut(keyer, ivec4(fetch(shot, at)), ivec4(fetch(plate, at)), ivec4(0, 255, 0, 128), ivec4(128));
    result = vec4(over(cover(uvec4(subject), 255u), stored(background, uv))) / 255.0;
}
