package editor

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"slices"
	"testing"

	"example.com/glview/assets"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/scene"
)

func TestUndoTakesBackAGesture(t *testing.T) {
	d := open(t, "s.yaml", "layers: [{image: a.png}]")
	d.BeginGesture()
	must(t, shift(d, 0, 1, 0))
	must(t, shift(d, 0, 1, 0))
	d.EndGesture()
	before := d.Scene()
	if d.Set(0, "opacity", 2.0, 0) == nil || shift(d, 1, 1, 1) == nil || d.Scene() != before {
		t.Error("a bad edit was not refused")
	}
	if !d.Dirty() || d.Undo() != nil || d.Dirty() || d.Undo() == nil || d.Redo() != nil || d.Redo() == nil || d.Scene().Layers[0].At.At(0).X != 2 {
		t.Error("the gesture is not one step")
	}
}

func TestMovingThereAndBackChangesNoPixel(t *testing.T) {
	for _, keys := range []string{"at: bottom-right", "fit: contain", "rotate: 30", "at: {0: center, 1: [3, 3]}"} {
		d := open(t, "s.yaml", "{size: [21, 11], layers: [{image: a.png, "+keys+"}, {fog: exp}]}")
		want := pixels(t, d.Scene())
		for layer := range 2 {
			must(t, shift(d, layer, 2, 1))
			moved := pixels(t, d.Scene())
			must(t, shift(d, layer, -2, -1))
			if bytes.Equal(moved, want) || !bytes.Equal(pixels(t, d.Scene()), want) {
				t.Errorf("%s: layer %d went astray", keys, layer)
			}
		}
	}
}

func TestLayersListWhatHasAnEffect(t *testing.T) {
	d := open(t, "s.yaml", "layers: [{image: a.png, opacity: {0: 0, 2: 1}}, {fog: linear, depth: b.png}]")
	for i, want := range []map[string]any{
		{"opacity": 0.25, "scale": 1.0, "blend": "over", "tolerance": nil, "cell": nil, "font_size": nil},
		{"end": 1.0, "color": scene.PaleGrey, "invert": false, "origin": nil, "density": nil},
	} {
		got := map[string]any{}
		for _, s := range d.Layers(0.5)[i].Settings() {
			got[s.Key] = s.Value
		}
		for key, value := range want {
			if got[key] != value {
				t.Errorf("layer %d, %s: got %v, want %v", i, key, got[key], value)
			}
		}
	}
}

func TestEverySettingOfTheDemosCanBeSet(t *testing.T) {
	for _, name := range []string{"fog", "traffic", "walk"} {
		d, err := Open([]string{name}, scenedoc.Options{Demos: assets.Files()})
		must(t, err)
		for i, layer := range d.Layers(0) {
			for _, s := range layer.Settings() {
				value := s.Value
				if s.Type == Number && s.Key != "margin" && s.Key != "spacing" { // these could leave too few cells
					value = (s.Min + s.Max) / 2
				}
				if err := d.Set(i, s.Key, value, 0); err != nil {
					t.Errorf("%s, %s: %v", layer.Name, s.Label, err)
				}
				_ = d.Undo()
			}
		}
	}
}

func TestEditsKeepThePictures(t *testing.T) {
	d := open(t, "s.yaml", `layers: [{image: a.png, crop: [1, 1, 4, 4]}, {image: b.png, step: 45}, {text: hi},
  {image: f%d.png}, {image: f%d.png, cell: heading}]`)
	player := d.Scene().Play()
	defer player.Close()
	pictures := func() (all []*scene.Picture) {
		player.Switch(d.Scene())
		frame, err := player.Frame(0)
		must(t, err)
		for _, l := range frame.Layers {
			all = append(all, l.Picture, l.Mask)
		}
		return all
	}
	want := pictures()
	for layer := range d.Scene().Layers {
		must(t, shift(d, layer, 1, 1))
	}
	must(t, d.Set(0, "key", "red", 0))
	must(t, d.Reload())
	if got := pictures(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	write(t, "a.png", gradient(t, 9))
	must(t, d.Reload())
	if got := pictures(); got[0] == want[0] || !slices.Equal(got[1:], want[1:]) || !d.Dirty() {
		t.Errorf("with one file changed: got %v, had %v", got, want)
	}
}

func TestReloadLosesNothing(t *testing.T) {
	d := open(t, "s.yaml", "layers: [{image: a.png}]")
	good := d.Scene()
	write(t, "s.yaml", "layers: [{image: later.png}]")
	if d.Reload() == nil || d.Scene() != good || !slices.Contains(d.Files(), "later.png") {
		t.Errorf("a broken scene was taken, or its files are not among %q", d.Files())
	}
	must(t, shift(d, 0, 1, 1))
	write(t, "later.png", gradient(t, 5))
	if err := d.Reload(); !errors.Is(err, ErrUnsaved) {
		t.Errorf("got %v", err)
	}
	must(t, d.Revert())
	if d.Layers(0)[0].Name != "later.png" || d.Dirty() || d.Undo() != nil || d.Scene().Layers[0].At.At(0).X != 1 {
		t.Error("reverting cannot be undone")
	}
}

func TestColourAtSeesThroughTheKey(t *testing.T) {
	d := open(t, "s.yaml", "{size: [40, 40], layers: [{image: b.png, at: [10, 10], scale: 2, step: 90, key: [3, 2, 1]}]}")
	if got, ok := d.ColourAt(0, image.Pt(16, 15), 0); !ok || got != (color.NRGBA{3, 2, 1, 255}) {
		t.Errorf("got %v, %v", got, ok)
	}
	if got, ok := d.ColourAt(0, image.Pt(9, 15), 0); ok {
		t.Errorf("beside the picture: got %v", got)
	}
}
