package editor

import (
	"bytes"
	"encoding/json"
	"errors"
	"image/color"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/glview/internal/scenedoc"
)

func TestSavingChangesOnlyWhatWasEdited(t *testing.T) {
	set := func(layer int, key string, value any, time float64) func(*Document) error {
		return func(d *Document) error { return d.Set(layer, key, value, time) }
	}
	move := func(d *Document) error { return shift(d, 0, 1, 2) }
	for name, c := range map[string]struct {
		text     string
		edit     func(*Document) error
		old, new string
	}{
		"value":       {"# é\nlayers:\n\n  - image:   a.png\n    opacity: 0.5   # half\n\n", set(0, "opacity", 0.25, 0), "0.5", "0.25"},
		"added":       {"layers:\n- image: a.png # one\n\n- image: b.png", set(0, "key", color.NRGBA{R: 255, A: 255}, 0), "one\n", "one\n  key: \"#ff0000\"\n"},
		"BOM, CRLF":   {"\ufefflayers:\r\n- image: a.png\r\n", set(0, "rotate", 3.0, 0), "png\r\n", "png\r\n  rotate: 3\r\n"},
		"flow":        {"{size: [9, 9], layers: [ {text: 'é''s', at: [1,1]} ]}", set(0, "scale", 2.0, 0), "1]}", "1], scale: 2}"},
		"removed":     {"layers:\n- image: a.png # one\n  key: red\n  tolerance: 3\n  rotate: 1\n", set(0, "key", nil, 0), "  key: red\n  tolerance: 3\n", ""},
		"fog":         {"size: [9, 9]\nlayers: [{fog: exp, density: 1}]", set(0, "fog", "linear", 0), "exp, density: 1", "linear"},
		"keyframe":    {"layers: [{image: a.png, opacity: {0: 0, 2s: {value: 1, curve: ease}}}]", set(0, "opacity", 0.5, 2), "value: 1", "value: 0.5"},
		"between":     {"layers: [{image: a.png, opacity: {0: 0,  2: 1}}]", set(0, "opacity", 0.9, 1), "0: 0,", "0: 0, 1: 0.9,"},
		"before":      {"layers:\n- image: a.png\n  rotate:\n    1: 0\n    2: 9\n", set(0, "rotate", 5.0, 0), "1: 0", "0: 5\n    1: 0"},
		"whole":       {"layers: [{image: a.png, key: red, tolerance: 1}]", set(0, "tolerance", 6.7, 0), ": 1", ": 7"},
		"named":       {"layers: [{image: a.png, at: center}]", move, "center", "[5, 5], anchor: center"},
		"path":        {"layers: [{image: a.png, at: {0: [0,0], 1: [5,5], ease: true}}]", move, "[0,0], 1: [5,5]", "[1,2], 1: [6,7]"},
		"alias":       {"layers:\n- &a {image: a.png}\n- *a # again\n", set(1, "rotate", 1.0, 0), "*a", "{<<: *a, rotate: 1}"},
		"merge":       {"x_a: &a {image: a.png, rotate: {0: 0, 1: 9}}\nlayers:\n- <<: *a\n", set(0, "rotate", 2.0, 1), "*a\n", "*a\n  rotate: {0: 0, 1: 2}\n"},
		"anchor":      {"layers:\n\n- &a {image: a.png, rotate: 1}\n- *a\n", set(0, "rotate", 2.0, 0), "1}\n- *a", "2}\n- {image: a.png, rotate: 1}"},
		"plainAnchor": {"layers:\n\n- {image: a.png, rotate: &r 1}\n- {image: a.png, rotate: *r}", set(0, "rotate", 2.0, 0), "&r 1}\n- {image: a.png, rotate: *r", "2}\n- {image: a.png, rotate: 1"},
		"JSON":        {"{\"layers\": [{\n    \"image\": \"a.png\"\n}]}\n", set(0, "filter", "nearest", 0), "png\"", "png\",\n    \"filter\": \"nearest\""},
	} {
		t.Run(name, func(t *testing.T) {
			d := open(t, "s.yaml", c.text)
			must(t, d.Save(d.Path()))
			if got := read(t, "s.yaml"); got != c.text {
				t.Errorf("unedited, it became %q", got)
			}
			must(t, c.edit(d))
			must(t, d.Save(d.Path()))
			if got, want := read(t, "s.yaml"), strings.Replace(c.text, c.old, c.new, 1); got != want || d.Dirty() {
				t.Errorf("got %q, want %q; dirty: %v", got, want, d.Dirty())
			}
		})
	}
}

func TestAStackSavesAsOneSceneAnywhere(t *testing.T) {
	for _, target := range []string{"new/deep/all.yaml", "all.json"} {
		d := open(t, "sub/s.yaml", "x_a: &a {image: ../a.png}\nlayers: [*a, {<<: *a, at: [1, 1]}]",
			"b.png", `{background: "#ff000040", layers: []}`, "{image: f%d.png, opacity: 50%}")
		must(t, shift(d, 2, 3, 3))
		must(t, d.Set(3, "color", color.NRGBA{G: 200, A: 99}, 0))
		want := pixels(t, d.Scene())
		must(t, d.Save(target))
		saved, err := scenedoc.Load([]string{target}, scenedoc.Options{})
		must(t, err)
		if text := read(t, target); !bytes.Equal(pixels(t, saved), want) || d.Path() != target || json.Valid([]byte(text)) != (target == "all.json") {
			t.Errorf("%s holds %s", d.Path(), text)
		}
	}
}

func TestADemoTakesItsPicturesAlong(t *testing.T) {
	open(t, "s.yaml", "layers: [{image: a.png}]")
	demos := fstest.MapFS{
		"demo.yaml": {Data: []byte("# a demo\nlayers: [{image: a.png}, {image: b.png}]\n")},
		"a.png":     {Data: []byte(gradient(t, 0))}, "b.png": {Data: []byte(gradient(t, 77))},
	}
	d, err := Open([]string{"demo"}, scenedoc.Options{Demos: demos})
	must(t, err)
	must(t, d.Save("mine.yaml"))
	if got := read(t, "mine.yaml"); got != "# a demo\nlayers: [{image: a.png}, {image: 2-b.png}]\n" {
		t.Errorf("got %q", got)
	}
	if read(t, "b.png") != gradient(t, 1) || read(t, "2-b.png") != gradient(t, 77) {
		t.Error("the pictures are mixed up")
	}
}

func TestSaveAsksBeforeItOverwrites(t *testing.T) {
	d := open(t, "s.yaml", "layers: [{image: a.png}]")
	write(t, "other.yaml", "mine")
	write(t, "s.yaml", "theirs")
	for path, want := range map[string]error{"other.yaml": ErrExists, "./s.yaml": ErrChangedOnDisk} {
		if err := d.Save(path); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", path, err, want)
		}
	}
	if d.Overwrite("a.png") == nil {
		t.Error("a scene took a picture's place")
	}
	must(t, d.Overwrite("other.yaml"))
	must(t, os.Remove("other.yaml"))
	must(t, d.Save("other.yaml"))
}
