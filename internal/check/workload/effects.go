package workload

import (
	"fmt"
	"image/color"

	"example.com/glview/scene"
)

// effectRecipes are the blend modes, and the scenes that draw off screen. The
// latter have a new picture in each frame, or a renderer would draw them once.
func effectRecipes() (all []recipe) {
	for _, blend := range scene.Blends()[scene.Xor+1:] {
		all = append(all, recipe{name: "blend-" + blend.String(), layers: []layerAt{blended(blend)}})
	}
	for _, sigma := range []int{3, 30} {
		layer := func(s *Set, _ int) scene.Layer {
			return scene.Layer{Picture: s.oneCanvasOf(front), Effects: scene.Effects{Blur: scene.Coord(sigma) * scene.Pixel}}
		}
		all = append(all, recipe{name: fmt.Sprint("blur-", sigma), layers: []layerAt{layer}, renews: &renewal{bytes: texelBytes}})
	}
	return append(all,
		recipe{name: "particles-10k", layers: []layerAt{(*Set).particles}, moves: true},
		recipe{name: "inset", layers: []layerAt{(*Set).inset}, moves: true, renews: &renewal{bytes: videoBytes, background: 0.75}},
		recipe{name: "camera", layers: []layerAt{(*Set).camera}, moves: true, renews: &renewal{bytes: texelBytes / (cameraZoom * cameraZoom)}},
	)
}

func blended(mode scene.Blend) layerAt {
	return func(s *Set, n int) scene.Layer {
		l := s.alpha(n)
		l.Blend = mode
		return l
	}
}

func (s *Set) oneCanvasOf(r role) *scene.Picture {
	p := s.picture(r)
	p.Alpha() // worked out once, for every crop
	part := p.Bounds()
	part.Max = s.size
	return p.Crop(part)
}

func (s *Set) particles(n int) scene.Layer {
	l := scene.Layer{Picture: s.picture(ball), Blend: scene.Add, Fade: scene.Opacity(0.3), Placements: s.scatter(10_000, n, false)}
	for i := range l.Placements {
		l.Placements[i].Tint = scene.TintOf(color.NRGBA{R: 255, G: uint8(i), B: uint8(i / 64)})
	}
	return l
}

// inset is a video at half its size, with more vivid colours, round corners and a shadow.
func (s *Set) inset(n int) scene.Layer {
	return scene.Layer{
		Picture: s.clip(n).Picture, Size: s.size.Div(2), Placements: scene.At(float64(s.size.X/4), float64(s.size.Y/4)),
		Effects: scene.Effects{Saturation: scene.Times(1.2), Radius: 24 * scene.Pixel, Shadow: scene.UsualEffects().Shadow},
	}
}

const cameraZoom = 1.5

// camera pans over an enlarged group of a picture and sprites.
func (s *Set) camera(n int) scene.Layer {
	world := &scene.Frame{Size: s.size, Layers: []scene.Layer{
		{Picture: s.oneCanvasOf(front)},
		{Picture: s.picture(ball), Placements: s.scatter(1000, n, false)},
	}}
	zoom := scene.Times(cameraZoom)
	return scene.Layer{Group: world, Placements: []scene.Placement{{At: scene.Pt(-7.5*float64(n), -3.25*float64(n)), ScaleX: zoom, ScaleY: zoom}}}
}

// renewed returns a layer whose picture, or whose group's first, is a new one with the same pixels.
func renewed(l scene.Layer) scene.Layer {
	if l.Group != nil {
		group := *l.Group
		group.Layers = append([]scene.Layer{renewed(group.Layers[0])}, group.Layers[1:]...)
		l.Group = &group
	} else if v, _ := l.Picture.YUV(); v != nil {
		l.Picture = videoPicture(v)
	} else {
		l.Picture = l.Picture.Crop(l.Picture.Bounds())
	}
	return l
}
