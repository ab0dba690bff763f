// uses: screen ring

int screenReach(int direction) { return reaches(direction).r; }

ivec4 make(ivec2 at) {
    ivec4 own = measured(at), nearby;
    int blurred = 4 * own.a;
    for (int i = 0; i < 4; i++) {
        blurred += 3 * measured(at + CROSS[i]).a;
        nearby[i] = measured(at + p.Close * CROSS[i]).a;
    }
    return screenCut(p.Keyer, own, blurred, LEAST_ALPHA(measured, at, p.Ring), nearby, plate(at), picture(at));
}
