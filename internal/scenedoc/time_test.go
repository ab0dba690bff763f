package scenedoc

import (
	"fmt"
	"image"
	"image/color"
	"reflect"
	"testing"

	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// played loads an input on a canvas of 21×11.
func played(t *testing.T, input string) (*timeline.Scene, *timeline.Player) {
	t.Helper()
	return playedWith(t, input, Options{Size: image.Pt(21, 11)})
}

func playedAsWritten(t *testing.T, input string) (*timeline.Scene, *timeline.Player) {
	t.Helper()
	return playedWith(t, input, Options{})
}

func playedWith(t *testing.T, input string, opts Options) (*timeline.Scene, *timeline.Player) {
	t.Helper()
	s, err := Load([]string{input}, opts)
	if err != nil {
		t.Fatal(err)
	}
	p := s.Play()
	t.Cleanup(p.Close)
	return s, p
}

func layersAt(t *testing.T, p *timeline.Player, n int) []scene.Layer {
	t.Helper()
	f, err := p.Frame(n)
	if err == nil {
		err = f.Check(f.Size)
	}
	if err != nil {
		t.Fatal(err)
	}
	return f.Layers
}

// lowestAt returns the zero layer if nothing is on screen.
func lowestAt(t *testing.T, p *timeline.Player, n int) scene.Layer {
	t.Helper()
	if layers := layersAt(t, p, n); len(layers) > 0 {
		return layers[0]
	}
	return scene.Layer{}
}

func TestLengthOfAScene(t *testing.T) {
	enterFixtures(t)
	for input, want := range map[string]int{
		`{image: a.png}`:                                      1,
		`{color: red, opacity: {0: 0, 2: 1}}`:                 61,
		`{color: red, opacity: {0: 0, 9: 1}, until: 100ms}`:   3,
		`{color: red, from: 0.1}`:                             4,
		`{image: a.png, sheet: 1x1, rate: 10, from: 1}`:       75,
		`{fps: 10, background: {0: red, 1: blue}}`:            11,
		`{fps: 30000/1001, duration: 1.001, background: red}`: 30,
	} {
		if s, _ := played(t, input); s.Frames() != want {
			t.Errorf("%s has %d frames, want %d", input, s.Frames(), want)
		}
	}
}

func TestALayerAfterOneSecond(t *testing.T) {
	enterFixtures(t)
	one := func(p scene.Placement) []scene.Placement { return []scene.Placement{p} }
	home, centre := scene.At(0, 0), scene.At(10, 5)
	point := func(x, y float64) *scene.Point { return new(scene.Pt(x, y)) }
	for keys, want := range map[string]scene.Layer{
		`opacity: {2: 1, 0: 0}`:                       {Placements: home, Fade: 127},
		`at: {0: [0, 0], 4: [32, 0], ease: true}`:     {Placements: scene.At(5, 0)},
		`at: {0: [1, 0], 2: {value: 9 9, hold: yes}}`: {Placements: scene.At(1, 0)},
		`at: {0: top-left, 2: bottom-right}`:          {Placements: scene.At(10.5, 5.5), Anchor: point(10.5, 5.5)},
		`at: {0: [2, 0], 2: [0, 0]}, rotate: path`:    {Placements: one(scene.Placement{At: scene.Pt(1, 0), Rotate: -90 * scene.Degree})},
		`rotate: {0: 0, 4: 360}`:                      {Placements: one(scene.Placement{Rotate: 90 * scene.Degree})},
		`scale: [-1, 2]`:                              {Placements: one(scene.Placement{ScaleX: -scene.Unscaled, ScaleY: 2 * scene.Unscaled})},
		`crop: [0, 0, 8, 4], scale: 50%, anchor: 4 4`: {Placements: home, Size: image.Pt(4, 2), Anchor: point(2, 2)},
		`crop: [0, 0, 2, 2], fit: cover`:              {Placements: centre, Size: image.Pt(21, 21), Anchor: point(10.5, 10.5)},
		`crop: [0, 0, 2, 2], fit: contain, at: 1 0`:   {Placements: scene.At(1, 0), Size: image.Pt(11, 11)},
		`sheet: 7x5, rate: 8, cell: 1`:                {Placements: one(scene.Placement{Cell: 3}), Sheet: scene.Sheet{Cell: image.Pt(7, 5)}},
		`sheet: 7x5, cell: {0: 1, 2: 5}`:              {Placements: one(scene.Placement{Cell: 1}), Sheet: scene.Sheet{Cell: image.Pt(7, 5)}},
		`sheet: 7x5, cell: heading, rotate: -70`:      {Placements: one(scene.Placement{Cell: 5}), Sheet: scene.Sheet{Cell: image.Pt(7, 5)}},
		`key: red, tolerance: {0: 0, 2: 9}`:           {Placements: home, Key: &scene.Key{Color: red, Tolerance: 5}},
		`from: 1`:                                     {Placements: home},
		`until: 1`:                                    {},
	} {
		_, p := played(t, "{duration: 2, layers: [{image: big.png, "+keys+"}]}")
		got := lowestAt(t, p, 30)
		if got.Picture = nil; !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", keys, got, want)
		}
	}
}

func TestAFadeFromClearKeepsItsColour(t *testing.T) {
	_, p := played(t, `{color: {0: transparent, 2: red}}`)
	if got := layersAt(t, p, 30)[0].Color; got != (color.NRGBA{R: 255, A: 128}) {
		t.Errorf("got %v", got)
	}
}

func TestAFrameAloneEqualsThatOfARun(t *testing.T) {
	enterFixtures(t)
	writeNumbered(t, 1, 2, 3)
	write(t, "t.csv", "id,t,x,y,label\na,0,0,0,one\na,1,9,3,two\na,3,1,7,\nb,0.5,4,4,one\nb,1.5,8,8,\n")
	s, run := played(t, `{layers: [
		{image: f_%02d.png, rate: 7, key: top-right},
		{image: a.png, step: 15, instances: t.csv, rotate: path},
		{text: "Gate\n4", font_size: {0: 0, 3: 20}, from: 1},
		{fog: exp, density: {0: 0, 3: 0.1}, origin: {0: left, 3: right}}]}`)
	for n := range s.Frames() {
		want := layersAt(t, run, n)
		if n%19 != 0 { // 57 is among the rest
			continue
		}
		alone := s.Play()
		if !reflect.DeepEqual(layersAt(t, alone, n), want) {
			t.Errorf("frame %d differs", n)
		}
		alone.Close()
	}
}

func TestMistakesInAnimation(t *testing.T) {
	enterFixtures(t)
	writeNumbered(t, 1, 2, 4)
	write(t, "twice.csv", "id,t,x,y\na,1,0,0\na,1,5,5\n")
	write(t, "cells.csv", "x,y,cell\n0,0,15\n")
	for keys, want := range map[string]string{
		`opacity: {0:0, 2:1}`:                       `opacity: "0:0" is not a time`,
		`opacity: {0: 0, 2: 7}`:                     `opacity: cannot use "7"`,
		`opacity: {1: 0, 1.0: 1}`:                   `opacity: two keyframes are at 1 seconds`,
		`opacity: {0: {value: 0, hold: yes}, 1: 1}`: `opacity: a curve is the way to a keyframe`,
		`opacity: {0: 0, curve: bounce}`:            `curve: cannot use "bounce"`,
		`opacity: {}`:                               `opacity: there are no keyframes`,
		`from: 2, until: 1`:                         `until: the layer would never show`,
		`rotate: path`:                              `rotate: this layer has no path`,
		`step: 0`:                                   `step: cannot use "0"`,
		`rate: 3`:                                   `rate: a.png is one picture`,
		`sheet: 6x1`:                                `sheet: no cell of this size fits in 5×3`,
		`sheet: 1x1, cell: 15`:                      `cell: there is no cell 15`,
		`sheet: 1x1, cell: heading, step: 90`:       `step: this makes 4 headings but there are 15 cells`,
		`sheet: 1x1, instances: cells.csv`:          `instances: cells.csv asks for cell 15`,
		`instances: twice.csv`:                      `instances: twice.csv: id "a" has two different rows at t = 1`,
		`mask: f_%02d.png`:                          `mask: f_03.png is missing`,
		`mask: f_%d.png`:                            `mask: f_%d.png: there is no file with a name like f_1.png`,
	} {
		write(t, "s.yaml", fmt.Sprintf("layers: [{image: a.png, %s}]", keys))
		_, err := Load([]string{"s.yaml"}, Options{})
		checkMessage(t, err, "s.yaml:1: "+want)
	}
}
