// Screen key: lifts a subject off a photographed green or blue screen, with soft
// edges and without the screen's cast, and lays it over a background.
// This is one pass, so it measures each neighbour afresh. For speed, draw
// measure() to a texture first and fetch from that.
//
// For a green screen, start with a radius of 6 and this keyer:
//   Left (-1, 1, 0), Right (0, 1, -1), Spill (0, 1, 0); swap green and blue for a blue one
//   Linear 0, Sharpen 0, Shadow 260, Despill 256
//   Noise 13, NoiseSlope 65536 / max(Noise / 2, 4)
//   Black 0, ClipSlope 65536 / (248 - Black), rounded up

uniform sampler2D background; // what is already drawn
uniform sampler2D shot;       // the subject before the screen
uniform sampler2D plate;      // the bare screen, with alpha 128; one texel will do for an even one
uniform sampler2D reaches;    // 64 by 64, red + 256*green; one texel of 256 treats the subject as grey
uniform Keyer keyer;          // what the screen is like, and the key's settings
uniform int radius;           // pixels inside the outline from which the subject is solid, up to 24

in vec2 uv;
out vec4 result;

const ivec2 CROSS[4] = ivec2[4](ivec2(-1, 0), ivec2(1, 0), ivec2(0, -1), ivec2(0, 1));

int screenReach(int direction) {
    uvec4 b = fetch(reaches, ivec2(direction & 63, direction >> 6));
    return int(b.r | b.g << 8);
}

// The first pass, for a pixel or, beyond the edges, the nearest one.
ivec4 measure(ivec2 at) {
    at = clamp(at, ivec2(0), textureSize(shot, 0) - 1);
    ivec3 nearTaps[4], farTaps[4];
    for (int i = 0; i < 4; i++) {
        nearTaps[i] = ivec3(fetch(shot, at + CROSS[i]));
        farTaps[i] = ivec3(fetch(shot, at + 2 * CROSS[i]));
    }
    return screenMeasure(keyer, ivec3(fetch(shot, at)), nearTaps, farTaps, ivec3(fetch(plate, at)));
}

// Sixteen neighbours, four each way: adjacent, nearby, and two on a ring.
ivec2 neighbour(int i) {
    ivec2 way = CROSS[i & 3];
    if (i >= 12) way = ivec2(way.x + way.y, way.y - way.x);
    return way * ivec4(1, min(max(radius / 4, 2), radius), radius, radius * 181 >> 8)[i >> 2];
}

void main() {
    ivec2 at = texelAt(shot, uv);
    ivec4 measured = measure(at), nearby;
    int blurred = 4 * measured.a, least = measured.a;
    for (int i = 0; i < 16; i++) {
        int alpha = measure(at + neighbour(i)).a;
        if (i < 4) blurred += 3 * alpha;
        else if (i < 8) nearby[i & 3] = alpha;
        else least = min(least, alpha);
    }
    ivec4 subject = screenCut(keyer, measured, blurred, least, nearby, ivec4(fetch(plate, at)), ivec4(fetch(shot, at)));
    result = vec4(over(cover(uvec4(subject), 255u), stored(background, uv))) / 255.0;
}
