// A colour key. It must see stored texels: once filtered, an edge is a mix
// that matches nothing and shows as a fringe.

// True if no channel of texel is further than tolerance from key.
bool keyMatches(uvec3 texel, uvec3 key, uint tolerance) {
    uvec3 apart = max(texel, key) - min(texel, key);
    return max(apart.r, max(apart.g, apart.b)) <= tolerance;
}
