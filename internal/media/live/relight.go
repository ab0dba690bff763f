package live

import (
	"image/color"
	"slices"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// A change is how a screen's light differs from one frame to another.
type change struct {
	gain    gain // on the whole
	isKnown bool // enough of the screen shows in both to tell that

	// matters says that a good part of the screen has another shade, or that most
	// of it has come or gone. A subject who moves does neither.
	matters bool
}

// A gain is a factor for each channel, in 1024ths.
type gain pixel.RGB

// dark is added to levels that a gain works on, as the ratio of two low ones is noise.
const dark = 8

// since compares the cells that have the hue of a shot's screen.
func (l light) since(before light, shot *scene.Shot) (c change) {
	cast := func(c pixel.RGB) int32 {
		dot := func(w [3]int8) int32 { return c.Dot(pixel.RGB{int32(w[0]), int32(w[1]), int32(w[2])}) }
		return min(dot(shot.Left), dot(shot.Right))
	}
	least := cast(pixel.Channels(shot.Color)) / 3
	var ratios [3][]int32
	var gone, come, shaded int
	for n, cell := range l {
		switch was, is := cast(before[n]) > least, cast(cell) > least; {
		case was && is:
			for i := range ratios {
				ratios[i] = append(ratios[i], (cell[i]+dark)<<10/(before[n][i]+dark))
			}
			if distance(cell, before[n]) > 3+slices.Max(before[n][:])/40 {
				shaded++
			}
		case was:
			gone++
		case is:
			come++
		}
	}
	both := len(ratios[0])
	c.isKnown = both > max(gone, come)
	c.matters = max(gone, come) > both || 5*shaded > both
	for i := 0; i < len(ratios) && c.isKnown; i++ {
		slices.Sort(ratios[i])
		c.gain[i] = ratios[i][both/2]
	}
	return c
}

func distance(a, b pixel.RGB) (most int32) {
	for i := range a {
		most = max(most, a[i]-b[i], b[i]-a[i])
	}
	return most
}

func (g gain) on(c color.NRGBA) color.NRGBA {
	level := func(v uint8, factor int32) uint8 {
		return uint8(min(max(((int32(v)+dark)*factor+512)>>10-dark, 0), 255))
	}
	return color.NRGBA{R: level(c.R, g[0]), G: level(c.G, g[1]), B: level(c.B, g[2]), A: c.A}
}

// relit returns a shot whose screen is brighter or darker. That takes a small part
// of a study's time, and is all that a change of exposure or white balance needs.
func (g gain) relit(shot *scene.Shot) *scene.Shot {
	var table [256]color.NRGBA
	for v := range table {
		table[v] = g.on(color.NRGBA{R: uint8(v), G: uint8(v), B: uint8(v)})
	}
	relit := *shot
	relit.Color = g.on(shot.Color)
	relit.Plate = prepare.Build(shot.Plate.Size(), func(dst []color.NRGBA, y int) {
		for x, c := range shot.Plate.Row(y) {
			dst[x] = color.NRGBA{R: table[c.R].R, G: table[c.G].G, B: table[c.B].B, A: c.A}
		}
	})
	return &relit
}
