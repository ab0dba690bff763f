package reference

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // the demos' formats
	_ "image/png"
	"sync"

	"example.com/glview/assets"
	"example.com/glview/cpuref"
	"example.com/glview/scene"
)

// The size of every example.
const width, height = 480, 270

// A snapshot is a demo's picture at the examples' size. A backdrop fills it.
type snapshot struct {
	file string
	size image.Point // if it is smaller than the example

	// A sprite lies in the middle, at this scale, on a ground. Its texels stay
	// unmixed unless it has a key to cut it out by.
	scale       float64
	ground, key color.NRGBA
}

// An album makes each snapshot, and what is learned from one, once.
type album struct{ made sync.Map }

func remember[T any](a *album, key any, create func() (T, error)) (T, error) {
	once, _ := a.made.LoadOrStore(key, sync.OnceValues(create))
	return once.(func() (T, error))()
}

func (a *album) picture(s snapshot) (*image.NRGBA, error) { return remember(a, s, s.take) }

func (s snapshot) take() (*image.NRGBA, error) {
	file, err := assets.Files().Open(s.file)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	img, _, err := image.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.file, err)
	}
	size := cmp.Or(s.size, image.Pt(width, height))
	layer := scene.Layer{Picture: scene.NewPicture(img), Size: size}
	if s.scale != 0 {
		layer.Size = layer.Picture.Size()
		layer.Anchor = new(scene.Pt(float64(layer.Size.X/2), float64(layer.Size.Y/2)))
		layer.Placements = []scene.Placement{{At: scene.Pt(float64(size.X/2), float64(size.Y/2)), ScaleX: scene.Times(s.scale), ScaleY: scene.Times(s.scale)}}
		layer.Filter = scene.Nearest
	}
	if s.key.A != 0 {
		layer.Key, layer.Filter = &scene.Key{Color: s.key}, scene.Linear
	}
	renderer := cpuref.New()
	defer renderer.Close()
	return scene.Render(renderer, &scene.Frame{Size: size, Background: s.ground, Layers: []scene.Layer{layer}})
}
