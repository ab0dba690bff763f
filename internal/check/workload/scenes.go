package workload

import (
	"image/color"
	"slices"

	"example.com/glview/scene"
)

// A layerAt returns a layer as it is in frame n.
type layerAt func(s *Set, n int) scene.Layer

// A recipe is a scene: layers over an opaque background.
type recipe struct {
	name   string
	layers []layerAt
	moves  bool
	renews *renewal              // if its top layer has a new picture in every frame
	finish func(*Workload) error // work that needs all the frames
}

func recipes() []recipe {
	return slices.Concat([]recipe{
		{name: "copy"},
		{name: "key", layers: []layerAt{(*Set).key}},
		{name: "mask", layers: []layerAt{(*Set).mask}},
		{name: "grey-mask", layers: []layerAt{(*Set).greyMask}},
		{name: "blend", layers: []layerAt{(*Set).blend}},
		{name: "alpha", layers: []layerAt{(*Set).alpha}},
		{name: "mix256", layers: []layerAt{(*Set).mix256}},
		{name: "pane", layers: []layerAt{(*Set).pane}},
		{name: "fog", layers: []layerAt{(*Set).fog}},
		{name: "depth-fog", layers: []layerAt{(*Set).depthFog}},
		{name: "moving-fog", layers: []layerAt{(*Set).movingFog}, moves: true},
		{name: "stack", layers: append(fourPictures(), (*Set).fog)},
		{name: "layers-16", layers: staggered(fourPictures(), 4)},
		{name: "screen", layers: []layerAt{(*Set).clip}, moves: true, renews: &renewal{bytes: videoBytes, background: 0.6}, finish: findScreen},
	}, spriteRecipes(), effectRecipes())
}

func fourPictures() []layerAt {
	return []layerAt{(*Set).key, (*Set).mask, (*Set).blend, (*Set).alpha}
}

// staggered repeats layers, each round a little lower and further right, so
// that no round hides the one before.
func staggered(layers []layerAt, rounds int) (all []layerAt) {
	for round := range rounds {
		for _, layer := range layers {
			all = append(all, func(s *Set, n int) scene.Layer {
				l := layer(s, n+round)
				l.Placements[0].At.X += scene.Coord(round*s.size.X/100) * scene.Pixel
				l.Placements[0].At.Y += scene.Coord(round*s.size.Y/100) * scene.Pixel
				return l
			})
		}
	}
	return all
}

// window places a picture so that frame n sees its own part of it.
func (s *Set) window(r role, n int) scene.Layer {
	return scene.Layer{Picture: s.picture(r), Placements: scene.At(0, float64(-(n%s.windows)*s.size.Y))}
}

func magenta() color.NRGBA { return color.NRGBA{R: 255, B: 255, A: 255} }

func (s *Set) key(n int) scene.Layer {
	l := s.window(keyed, n)
	l.Key = &scene.Key{Color: magenta()}
	return l
}

func (s *Set) mask(n int) scene.Layer {
	l := s.window(figure, n)
	l.AndMask = s.picture(silhouette)
	return l
}

func (s *Set) greyMask(n int) scene.Layer {
	l := s.window(front, n)
	l.Mask = s.picture(grey)
	return l
}

func (s *Set) blend(n int) scene.Layer {
	l := s.window(front, n)
	l.Fade = scene.Opacity(0.4)
	return l
}

func (s *Set) mix256(n int) scene.Layer {
	l := s.blend(n)
	l.Blend = scene.Mix256
	return l
}

func (s *Set) alpha(n int) scene.Layer { return s.window(veil, n) }

func (*Set) pane(int) scene.Layer {
	return scene.Layer{Color: color.NRGBA{R: 40, G: 90, B: 200, A: 255}, Fade: scene.Opacity(0.4)}
}

func (s *Set) fog(int) scene.Layer {
	return scene.Layer{Fog: &scene.Fog{Density: 2 / float64(s.size.X)}}
}

func (s *Set) movingFog(n int) scene.Layer {
	l := s.fog(n)
	origin := scene.Pt(float64(s.size.X*(n+1)/(longestPeriod+1)), float64(s.size.Y))
	l.Fog.Origin = &origin
	return l
}

func (s *Set) depthFog(int) scene.Layer {
	return scene.Layer{Fog: &scene.Fog{Depth: s.picture(depth)}}
}
