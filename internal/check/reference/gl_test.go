//go:build cgo

package reference_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/reference"
	"example.com/glview/scene"
	"example.com/glview/shaders"
)

// settings returns the defaults and, unless the run is short, each control at
// its ends and at each of its choices, and some mixtures.
func settings(e reference.Effect) []reference.Values {
	all := []reference.Values{nil}
	if testing.Short() {
		return all
	}
	for _, c := range e.Controls {
		stops := []float64{c.Min, c.Min + c.Step, c.Max}
		for choice := range c.Choices {
			stops = append(stops, float64(choice))
		}
		slices.Sort(stops)
		for _, v := range slices.Compact(stops) {
			all = append(all, reference.Values{c.Name: v})
		}
	}
	dice := rand.New(rand.NewPCG(1, 2))
	for range 2 * len(e.Controls) {
		mixture := reference.Values{}
		for _, c := range e.Controls {
			mixture[c.Name] = min(c.Min+c.Step*float64(dice.IntN(int((c.Max-c.Min)/c.Step)+1)), c.Max)
		}
		all = append(all, mixture)
	}
	return all
}

// levelsApart returns the largest difference in any channel.
func levelsApart(a, b *image.NRGBA) (most uint8) {
	for i, v := range a.Pix {
		most = max(most, max(v, b.Pix[i])-min(v, b.Pix[i]))
	}
	return most
}

func TestShadersDrawWhatTheReferenceDoes(t *testing.T) {
	for _, e := range reference.Effects() {
		t.Run(e.Name, func(t *testing.T) {
			exact, float := newPainter(t, e, shaders.Exact), newPainter(t, e, shaders.Float)
			for _, values := range settings(e) {
				x := example(t, e, values)
				want := defined(t, x.Frame)
				if values == nil && levelsApart(want, x.Textures[0].Image) < 32 {
					t.Error("the example barely changes its background")
				}
				if apart := levelsApart(exact(x), want); apart > 0 {
					t.Errorf("%v: the exact form is %d levels off", values, apart)
				}
				if e.FloatDiffers {
					want = colourDifferenceKey(x)
				}
				if apart := levelsApart(float(x), want); apart > e.FloatLevels() {
					t.Errorf("%v: the float form is %d levels off", values, apart)
				}
			}
		})
	}
}

// colourDifferenceKey is the formula of the screen effect's float form.
func colourDifferenceKey(x *reference.Example) *image.NRGBA {
	background, shot := texture(x, "background").Image, texture(x, "shot").Image
	clearFrom, despill := 255*uniform(x, "clearFrom").Value[0], uniform(x, "despill").Value[0]
	out := image.NewNRGBA(shot.Rect)
	for i := 0; i < len(out.Pix); i += 4 {
		s := [3]float64{float64(shot.Pix[i]), float64(shot.Pix[i+1]), float64(shot.Pix[i+2])}
		lead := max(s[1]-max(s[0], s[2]), 0)
		s[1] -= lead * despill
		for c, subject := range s {
			out.Pix[i+c] = uint8(math.Round(subject + (float64(background.Pix[i+c])-subject)*min(lead/clearFrom, 1)))
		}
		out.Pix[i+3] = 255
	}
	return out
}

func TestExactFormsTakeATranslucentBackground(t *testing.T) {
	for _, e := range reference.Effects() {
		x := example(t, e, nil)
		background := image.NewNRGBA(x.Frame.Bounds())
		for i, v := range x.Textures[0].Image.Pix {
			background.Pix[i] = v
			if i%4 == 3 {
				background.Pix[i] = uint8(1 + i/4%255)
			}
		}
		x.Textures[0].Image, x.Frame.Layers[0].Picture = background, scene.Adopt(background)
		if apart := levelsApart(newPainter(t, e, shaders.Exact)(x), defined(t, x.Frame)); apart > 0 {
			t.Errorf("%s is %d levels off", e.Name, apart)
		}
	}
}

func TestFloatBlurFollowsTheRendererPastHalving(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it reads 961 texels for each pixel")
	}
	e := find(t, "blur")
	x := example(t, e, nil)
	x.Frame.Layers[1].Effects.Blur, uniform(x, "sigma").Value[0] = 5*scene.Pixel, 5
	if apart := levelsApart(newPainter(t, e, shaders.Float)(x), defined(t, x.Frame)); apart > 4 {
		t.Errorf("%d levels off", apart)
	}
}

// The shader's comments offer this to someone who has not studied their shot.
func TestScreenTakesOneTexelForItsPlate(t *testing.T) {
	e := find(t, "screen")
	x, paint := example(t, e, nil), newPainter(t, e, shaders.Exact)
	plate := texture(x, "plate")
	fill := func(size image.Point) *image.NRGBA {
		return defined(t, &scene.Frame{Size: size, Background: color.NRGBA{R: 37, G: 162, B: 78, A: 128}})
	}
	plate.Image = fill(x.Frame.Size)
	want := paint(x)
	plate.Image = fill(image.Pt(1, 1))
	if apart := levelsApart(paint(x), want); apart > 0 {
		t.Errorf("%d levels off", apart)
	}
}

func TestKeyIsASpriteThatDiscards(t *testing.T) {
	e := find(t, "key")
	x := example(t, e, nil)
	sprite := texture(x, "sprite")
	sprite.Image = raster.Copy(sprite.Image)
	clear(sprite.Image.Pix[:len(sprite.Image.Pix)/2]) // clear texels must leave the target alone too
	x.Frame.Layers[1].Picture = scene.Adopt(sprite.Image)
	for _, f := range []shaders.Form{shaders.Exact, shaders.Float} {
		if source := e.Source(shaders.GL330, f); !strings.Contains(source, " discard;") || strings.Count(source, "uniform sampler2D") != 1 {
			t.Errorf("it should discard, and read only the sprite:\n%s", source)
		}
		if apart := levelsApart(newPainter(t, e, f)(x), defined(t, x.Frame)); apart > 0 {
			t.Errorf("%d levels off", apart)
		}
	}
}

func texture(x *reference.Example, name string) *reference.Texture {
	return &x.Textures[slices.IndexFunc(x.Textures, func(t reference.Texture) bool { return t.Name == name })]
}

func uniform(x *reference.Example, name string) reference.Uniform {
	return x.Uniforms[slices.IndexFunc(x.Uniforms, func(u reference.Uniform) bool { return u.Name == name })]
}
