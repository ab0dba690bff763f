package screen

import "example.com/glview/internal/core/pixel"

// A likeness compares a colour with the plate's, in 256ths.
type likeness struct {
	tint  int32 // how far its chromaticity strays
	light int32 // 256 is as bright
}

// compare takes pointers, and spells out its products, because the study spends most of its time here.
func compare(k *pixel.Keyer, c, plate *pixel.RGB) likeness {
	dot := func(c, w *pixel.RGB) int32 { return c[0]*w[0] + c[1]*w[1] + c[2]*w[2] }
	bright, whole := max(dot(c, &k.Spill), 1), max(dot(plate, &k.Spill), 1)
	stray := func(weights *pixel.RGB) int32 {
		return abs(dot(c, weights)*whole*256/(bright*max(dot(plate, weights), 1)) - 256)
	}
	// A dark cell's chromaticity is coarse, so allow it a level of error.
	return likeness{max(stray(&k.Left), stray(&k.Right)) - 512/bright, bright * 256 / whole}
}

// unlike returns 256 less the share of screen that c would have in the plate's
// light, so that shadows and highlights on the screen come out near 0.
func unlike(k *pixel.Keyer, c, plate pixel.RGB) int32 {
	return 256 - k.Share(c, plate)*k.Relight(c, plate)>>8
}
