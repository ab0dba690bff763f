// uses: screen

ivec4 make(ivec2 at) { return screenCut(p.Keyer, picture(at), plate(at), weights(at), changes(at)); }
