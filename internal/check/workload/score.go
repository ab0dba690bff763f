package workload

import (
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"iter"

	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// ScoreVersion numbers the scenes that a score comes from. Scores compare only
// within a version, so a test refuses any change to them under the same number.
const ScoreVersion = 1

// A ScoreScene is one of them.
type ScoreScene struct {
	*Workload
	Name string

	// Checksum is that of frame [CheckedFrame], so that every pixel can be
	// checked with no wait for the reference.
	Checksum uint32
}

// CheckedFrame is the frame of each ScoreScene whose pixels are known.
const CheckedFrame = 2

// Checksum returns a CRC of the pixels, which any one wrong pixel is sure to change.
func Checksum(img *image.NRGBA) (sum uint32) {
	grid := raster.View(img)
	for y := range grid.Size.Y {
		sum = crc32.Update(sum, crc32.IEEETable, raster.Bytes(grid.Row(y)))
	}
	return sum
}

type scoreRecipe struct {
	recipe
	checksum uint32
}

// scoreRecipes give a large card far more to do than its host, and no picture
// to wait for on the bus. Their pictures take 200 MB, which a small board has.
func scoreRecipes() []scoreRecipe {
	var modes []layerAt
	for _, mode := range []scene.Blend{scene.Multiply, scene.Screen, scene.Overlay, scene.ColorDodge} {
		modes = append(modes, blended(mode))
	}
	fogs := []layerAt{
		driftingFog(scene.Exp, image.Pt(1, 7), color.NRGBA{R: 255, G: 200, B: 150, A: 150}),
		driftingFog(scene.Exp2, image.Pt(4, 1), color.NRGBA{R: 150, G: 200, B: 255, A: 130}),
		driftingFog(scene.Ramp, image.Pt(6, 5), color.NRGBA{R: 20, G: 20, B: 40, A: 200}),
	}
	return []scoreRecipe{
		{recipe{name: "layers", layers: sliding(staggered(fourPictures(), 4))}, 0x02f44d90},
		{recipe{name: "blends", layers: sliding(modes)}, 0xa3e8e7ae},
		{recipe{name: "fog", layers: fogs}, 0xb66f3e74},
		{recipe{name: "sprites", layers: []layerAt{sprites(ball, 30_000, false), sprites(ring, 10_000, false)}}, 0x05d8bcdf},
		{recipe{name: "turning", layers: []layerAt{stretched(sprites(ball, 2000, true), 4, 2)}}, 0xf8c88c5f},
		{recipe{name: "blur", layers: []layerAt{(*Set).frost}, renews: &renewal{bytes: texelBytes, background: 0.3}}, 0x16bcc5a4},
	}
}

// ScoreNames returns the names of the score's scenes. They hold the version, so
// that no result is compared with that of another.
func ScoreNames() (names []string) {
	for _, r := range scoreRecipes() {
		names = append(names, fmt.Sprintf("score%d-%s", ScoreVersion, r.name))
	}
	return names
}

// ScoreScenes makes the score's scenes, one at a time.
func ScoreScenes() iter.Seq[ScoreScene] {
	const seed, period = 1, 16
	return func(yield func(ScoreScene) bool) {
		set := &Set{size: image.Pt(3840, 2160), seed: seed, windows: 1, pictures: map[role]*scene.Picture{}}
		for i, r := range scoreRecipes() {
			if !yield(ScoreScene{set.loop(r.recipe, period), ScoreNames()[i], r.checksum}) {
				return
			}
		}
	}
}

// sliding moves each layer sideways, the upper ones faster.
func sliding(layers []layerAt) (all []layerAt) {
	for i, layer := range layers {
		all = append(all, func(s *Set, n int) scene.Layer {
			l := layer(s, n)
			l.Placements[0].At.X -= scene.Coord((n+1)*(i+1)) * scene.Pixel
			return l
		})
	}
	return all
}

// driftingFog starts with its observer so many eighths across and down.
func driftingFog(falloff scene.Falloff, eighths image.Point, c color.NRGBA) layerAt {
	return func(s *Set, n int) scene.Layer {
		origin := scene.Pt(float64(s.size.X*eighths.X/8+24*n), float64(s.size.Y*eighths.Y/8))
		return scene.Layer{Color: c, Fog: &scene.Fog{Falloff: falloff, Origin: &origin}}
	}
}

func stretched(layer layerAt, across, down float64) layerAt {
	return func(s *Set, n int) scene.Layer {
		l := layer(s, n)
		for i := range l.Placements {
			l.Placements[i].ScaleX, l.Placements[i].ScaleY = scene.Times(across), scene.Times(down)
		}
		return l
	}
}

// frost blurs a group. Only the sprite in it is renewed, which costs the bus
// nothing and still makes a renderer draw it all again.
func (s *Set) frost(n int) scene.Layer {
	group := &scene.Frame{Size: s.size, Layers: []scene.Layer{sprites(ball, 2000, false)(s, n), s.key(n)}}
	return scene.Layer{Group: group, Effects: scene.Effects{Blur: 12 * scene.Pixel}}
}
