package pixel

import "image/color"

// KeyMatches reports whether no colour channel of texel is further than
// tolerance from key.
func KeyMatches(texel, key color.NRGBA, tolerance uint8) bool {
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(apart(texel.R, key.R), apart(texel.G, key.G), apart(texel.B, key.B)) <= tolerance
}

// Grey returns BT.601 luma. The weights add up to 256, so a grey keeps its level.
func Grey(c color.NRGBA) uint8 {
	return uint8((77*uint32(c.R) + 150*uint32(c.G) + 29*uint32(c.B) + 128) >> 8)
}

// Untouched reports whether an AND mask and its sprite leave the canvas as it
// is: the mask is white and the sprite black.
func Untouched(mask, sprite color.NRGBA) bool {
	return mask.R&mask.G&mask.B == 255 && sprite.R|sprite.G|sprite.B == 0
}

// AndOr is (d AND mask) OR sprite. Any pixel that it touches becomes opaque.
func AndOr(mask, sprite, d color.NRGBA) color.NRGBA {
	if Untouched(mask, sprite) {
		return d
	}
	return color.NRGBA{R: d.R&mask.R | sprite.R, G: d.G&mask.G | sprite.G, B: d.B&mask.B | sprite.B, A: 255}
}

// AndXor is (d AND mask) XOR sprite, the way cursors are drawn.
func AndXor(mask, sprite, d color.NRGBA) color.NRGBA {
	if Untouched(mask, sprite) {
		return d
	}
	return color.NRGBA{R: d.R&mask.R ^ sprite.R, G: d.G&mask.G ^ sprite.G, B: d.B&mask.B ^ sprite.B, A: 255}
}
