package screen

import (
	"image/color"

	"example.com/glview/internal/core/pixel"
)

// A tint is a colour's hue in degrees, its saturation in hundredths, and its
// brightest channel.
type tint struct{ hue, saturation, value int32 }

func tintOf(c pixel.RGB) tint {
	high := max(c[0], c[1], c[2])
	chroma := high - min(c[0], c[1], c[2])
	if chroma < 12 { // its hue would be noise
		return tint{}
	}
	i := 0
	for c[i] != high {
		i++
	}
	return tint{(360 + 120*int32(i) + 60*(c[(i+1)%3]-c[(i+2)%3])/chroma) % 360, 100 * chroma / high, high}
}

// likelihood rates a tint as a screen's. Sky, sea and sand are seldom this
// saturated, and a yellow or cyan must be very plain to outweigh a green.
func (t tint) likelihood() int {
	switch {
	case t.hue >= 80 && t.hue < 170 && t.saturation >= 22:
		return 6
	case t.hue >= 212 && t.hue < 256 && (t.saturation >= 60 && t.saturation*t.value >= 100*100 || t.saturation >= 85):
		return 3
	case t.hue >= 53 && t.hue < 80 && t.saturation >= 70 && t.value >= 110, t.hue >= 170 && t.hue < 212 && t.saturation >= 82 && t.value >= 130:
		return 1
	}
	return 0
}

// hueSpread is how far, in degrees, a screen's hue may wander.
const hueSpread = 12

// rim reports whether a cell is near the top, left or right. A screen is
// behind its subject, which mostly stands on the bottom edge.
func (t *thumbnail) rim(i int) bool {
	x, depth := i%t.size.X, max(t.size.X, t.size.Y)/20+1
	return x < depth || x >= t.size.X-depth || i/t.size.X < depth
}

// smooth reports whether a cell is like its neighbours, as foliage is not.
func (t *thumbnail) smooth(i int) bool {
	c, right, below := t.cells[i], t.at(i, 1, 0), t.at(i, 0, 1)
	var change int32
	for n := range c {
		change = max(change, abs(c[n]-right[n]), abs(c[n]-below[n]))
	}
	return change <= 3+max(c[0], c[1], c[2])/16
}

// findColour returns the middle colour of the hue that most looks like a
// screen, or of what is near a given colour.
func findColour(thumbs []*thumbnail, given *color.NRGBA) (pixel.RGB, error) {
	hue, fits := likeliestHue(thumbs), func(t tint) bool { return t.likelihood() > 0 }
	if given != nil {
		wanted := tintOf(pixel.Channels(*given))
		hue, fits = wanted.hue, func(t tint) bool { return t.saturation > wanted.saturation/2 }
	}
	channels := [3]tally{make(tally, 256), make(tally, 256), make(tally, 256)}
	var cells, rim, onRim, smooth int
	for _, t := range thumbs {
		for i, c := range t.cells {
			if t.ignored[i] {
				continue
			}
			its, edge := tintOf(c), count(t.rim(i))
			cells, rim = cells+1, rim+edge
			if abs(its.hue-hue) <= hueSpread && fits(its) {
				onRim, smooth = onRim+edge, smooth+count(t.smooth(i))
				for n := range c {
					channels[n].add(c[n], 1)
				}
			}
		}
	}
	found := channels[0].total()
	switch {
	case given != nil && found*200 <= cells:
		return pixel.Channels(*given), nil
	case given == nil && (smooth < 16 || smooth*40 <= cells || smooth*2 < found || onRim*10 <= rim && found*6 < cells):
		return pixel.RGB{}, ErrNoScreen
	}
	return pixel.RGB{channels[0].quantile(500), channels[1].quantile(500), channels[2].quantile(500)}, nil
}

func likeliestHue(thumbs []*thumbnail) (hue int32) {
	votes := make(tally, 360)
	for _, t := range thumbs {
		for i, c := range t.cells {
			if its := tintOf(c); !t.ignored[i] && t.smooth(i) {
				votes.add(its.hue, its.likelihood()*int(its.saturation)*(1+7*count(t.rim(i))))
			}
		}
	}
	most := 0
	for centre := int32(hueSpread); centre < 360-hueSpread; centre++ {
		sum := 0
		for d := int32(-hueSpread); d <= hueSpread; d++ {
			sum += votes[centre+d] * int(2*hueSpread-abs(d))
		}
		if sum > most {
			hue, most = centre, sum
		}
	}
	return hue
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
