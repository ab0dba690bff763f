package live

import (
	"image"

	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// A light is a frame in cells so large that they have no grain.
type light []pixel.RGB

func lightOf(p *scene.Picture) light {
	host, sets := texture.NewHost(), kernel.Sets()
	host.Kernels = sets[len(sets)-1].Passes
	size := image.Pt(min(p.Size().X, 48), min(p.Size().Y, 27))
	small := host.NewPicture((&prepare.Cache{Graph: host.Graph}).Resized(p, size))
	var cells light
	for y := range size.Y {
		for _, c := range small.Row(y) {
			cells = append(cells, pixel.Channels(c))
		}
	}
	return cells
}

// differs reports whether a good part of the screen has changed its shade, or
// most of it has come or gone. A subject who moves does neither.
func (l light) differs(before light, shot *scene.Shot) bool {
	cast := func(c pixel.RGB) int32 {
		dot := func(w [3]int8) int32 { return c.Dot(pixel.RGB{int32(w[0]), int32(w[1]), int32(w[2])}) }
		return min(dot(shot.Left), dot(shot.Right))
	}
	least := cast(pixel.Channels(shot.Color)) / 2
	var was, is, both, changed int
	for i, c := range l {
		wasScreen, isScreen := cast(before[i]) > least, cast(c) > least
		switch {
		case wasScreen && isScreen:
			both++
			if isOtherShade(c, before[i]) {
				changed++
			}
		case wasScreen:
			was++
		case isScreen:
			is++
		}
	}
	return 5*changed > both || max(was, is) > both
}

func isOtherShade(a, b pixel.RGB) bool {
	most := 3 + max(b[0], b[1], b[2])/40
	for i := range a {
		if max(a[i]-b[i], b[i]-a[i]) > most {
			return true
		}
	}
	return false
}
