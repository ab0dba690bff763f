// What a pixel starts as, unless the pass is to RESUME: the background or, if
// an opaque picture covers all of the pass, that BACKDROP.

uniform ivec2 panelOrigin; // the canvas pixel at the target's corner
uniform uint background;
uniform ivec2 backdrop;    // the address that canvas pixel (0, 0) would have, and the stride

uint start(ivec2 pixel) { return BACKDROP ? element(pool, backdrop.x + pixel.y * backdrop.y + pixel.x).r : background; }
