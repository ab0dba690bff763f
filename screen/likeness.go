package screen

import "example.com/glview/internal/core/pixel"

// A likeness compares a colour with the plate's, in 256ths.
type likeness struct {
	tint  int32 // how far its chromaticity strays
	light int32 // 256 is as bright
}

func compare(k *pixel.Keyer, c, plate pixel.RGB) likeness {
	bright, whole := max(c.Dot(k.Spill), 1), max(plate.Dot(k.Spill), 1)
	stray := func(weights pixel.RGB) int32 {
		return abs(c.Dot(weights)*whole*256/(bright*max(plate.Dot(weights), 1)) - 256)
	}
	// A dark cell's chromaticity is coarse, so allow it a level of error.
	return likeness{max(stray(k.Left), stray(k.Right)) - 512/bright, bright * 256 / whole}
}

// unlike returns 256 less the share of screen that c would have in the plate's
// light, so that shadows and highlights on the screen come out near 0.
func unlike(k *pixel.Keyer, c, plate pixel.RGB) int32 {
	return 256 - k.Share(c, plate)*k.Relight(c, plate)>>8
}
