package reference

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"slices"

	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// An Example is all that an effect's shaders need to draw one picture. It
// serves both forms, so each leaves some of the textures and uniforms unused.
type Example struct {
	Textures []Texture // the first is the background
	Uniforms []Uniform
	Frame    *scene.Frame // the same picture for a renderer; its Size is the target's

	album *album
	err   error // the first from loading a picture
}

// A Texture is a sampler's RGBA8 pixels. Upload the bytes as they are, filtered
// NEAREST: some are tables, which premultiplying would ruin.
type Texture struct {
	Name  string
	Image *image.NRGBA // a picture's Rect is where it lies on the target
}

// A Uniform is a value for glUniform. A struct's fields come one by one, named
// as in "keyer.Left".
type Uniform struct {
	Name  string
	Type  string // float, vec2, vec3, vec4, int, ivec3 or bool
	Value []float64
}

// Example sets an effect up with some of its controls' values.
func (e Effect) Example(values Values) (*Example, error) {
	all := Values{}
	for _, c := range e.Controls {
		v, given := values[c.Name]
		if !given {
			v = c.Default
		}
		if inRange := v >= c.Min && v <= c.Max; !inRange {
			return nil, fmt.Errorf("%s: %s must be from %g to %g, not %g", e.Name, c.Name, c.Min, c.Max, v)
		}
		all[c.Name] = v
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if _, known := all[name]; !known {
			return nil, fmt.Errorf("%s has no control %q", e.Name, name)
		}
	}
	x := &Example{Frame: &scene.Frame{Size: image.Pt(width, height)}, album: e.album}
	if err := e.stage(x, all); err != nil {
		return nil, err
	}
	return x, x.err
}

// picture gives a sampler one of the album's pictures, and returns it.
func (x *Example) picture(sampler string, s snapshot) *scene.Picture {
	img, err := x.album.picture(s)
	if err != nil {
		x.err = err
		img = image.NewNRGBA(x.Frame.Bounds())
	}
	x.Textures = append(x.Textures, Texture{sampler, img})
	return scene.Adopt(img)
}

// sprite gives the sampler "sprite" a picture whose top left lies at a point, and returns its layer.
func (x *Example) sprite(s snapshot, at image.Point) scene.Layer {
	layer := scene.Layer{Picture: x.picture("sprite", s), Placements: scene.At(float64(at.X), float64(at.Y))}
	texture := &x.Textures[len(x.Textures)-1]
	moved := *texture.Image
	moved.Rect = moved.Rect.Add(at)
	texture.Image = &moved
	return layer
}

// table gives a sampler 32-bit numbers, each with its low byte in red.
func (x *Example) table(sampler string, size image.Point, entry func(i int) uint32) {
	img, grid := raster.New(size)
	for i := range size.X * size.Y {
		v := entry(i)
		grid.Row(i / size.X)[i%size.X] = color.NRGBA{R: uint8(v), G: uint8(v >> 8), B: uint8(v >> 16), A: uint8(v >> 24)}
	}
	x.Textures = append(x.Textures, Texture{sampler, img})
}

// backdrop starts the frame with a picture.
func (x *Example) backdrop(sampler, file string) {
	x.lay(scene.Layer{Picture: x.picture(sampler, snapshot{file: file})})
}

func (x *Example) lay(l scene.Layer) { x.Frame.Layers = append(x.Frame.Layers, l) }

func (x *Example) set(kind, name string, value ...float64) {
	x.Uniforms = append(x.Uniforms, Uniform{name, kind, value})
}

// fade sets a uniform to the opacity, in whole 255ths, that a layer would have.
func (x *Example) fade(name string, opacity float64) scene.Fade {
	fade := scene.Opacity(opacity)
	x.set("float", name, float64(fade.Opacity())/255)
	return fade
}

// colour sets a uniform from the controls that [channels] made.
func (x *Example) colour(name string, v Values) color.NRGBA {
	c := color.NRGBA{R: uint8(v["red"]), G: uint8(v["green"]), B: uint8(v["blue"]), A: 255}
	x.set("vec3", name, float64(c.R)/255, float64(c.G)/255, float64(c.B)/255)
	return c
}

func share(name string, usual float64) Control {
	return Control{Name: name, Default: usual, Max: 1, Step: 0.01}
}

func level(name string, usual float64) Control {
	return Control{Name: name, Default: usual, Max: 255, Step: 1}
}

func choice(name string, choices ...string) Control {
	return Control{Name: name, Max: float64(len(choices) - 1), Step: 1, Choices: choices}
}

func channels(red, green, blue float64) []Control {
	return []Control{level("red", red), level("green", green), level("blue", blue)}
}
