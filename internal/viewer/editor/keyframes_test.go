package editor

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"example.com/glview/timeline"
)

type edit = func(*Document) error

// A savedEdit is an edit, and what it replaces in the scene's text.
type savedEdit struct {
	text     string
	edit     edit
	old, new string
}

func checkSavedEdits(t *testing.T, cases map[string]savedEdit) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			text := "size: [200, 100]\n\nlayers:\n" + c.text + "\n"
			d := open(t, "s.yaml", text)
			must(t, c.edit(d))
			must(t, d.Save(d.Path()))
			if got, want := read(t, "s.yaml"), strings.Replace(text, c.old, c.new, 1); got != want {
				t.Errorf("got %q\nwant %q", got, want)
			}
		})
	}
}

func all(edits ...edit) edit {
	return func(d *Document) error {
		for _, e := range edits {
			if err := e(d); err != nil {
				return err
			}
		}
		return nil
	}
}

func TestKeyframesAreWrittenTidily(t *testing.T) {
	add := func(layer int, key string, time float64) edit {
		return func(d *Document) error { return d.AddKeyframe(layer, key, time) }
	}
	remove := func(time float64) edit { return func(d *Document) error { return d.RemoveKeyframe(0, "rotate", time) } }
	move := func(time, to float64) edit {
		return func(d *Document) error { return d.Grab(0).MoveKeyframe("rotate", time, to) }
	}
	curve := func(time float64, c timeline.Curve) edit {
		return func(d *Document) error { return d.SetCurve(0, "rotate", time, c) }
	}
	place := func(d *Document) error { return d.Set(0, "at", timeline.Vec{X: 5, Y: 6}, 1) }
	const turning, block = "- {image: a.png, rotate: {0: 0, 1: 10, 2: 20}}", "- image: a.png\n  rotate:\n    0: 0 # level\n    1: 10 # up\n    2: 20"
	checkSavedEdits(t, map[string]savedEdit{
		"first":      {"- image: a.png\n  opacity: 50% # half", add(0, "opacity", 2.3), "50%", "{2.3: 50%}"},
		"absent":     {"- {image: a.png}", add(0, "scale", 1.0/30), "png", "png, scale: {0.033: 1}"},
		"part":       {"- {image: a.png, shadow: {blur: 3}}", add(0, "shadow.blur", 1), "3", "{1: 3}"},
		"after":      {"- {image: a.png, width: {0: 5, 1: 50%}}", add(0, "width", 2), "50%", "50%, 2: 50%"},
		"between":    {turning, add(0, "rotate", 0.5), "0: 0,", "0: 0, 0.5: 5,"},
		"named":      {"- {image: a.png, at: center}", all(add(0, "at", 0), place), "center", "{0: center, 1: [5, 6]}, anchor: center"},
		"late group": {"- {from: 2, layers: [{image: a.png}]}", add(1, "rotate", 3), "png", "png, rotate: {1: 0}"},
		"group":      {"- {layers: [{image: a.png, at: [10, 10]}]}", add(0, "rotate", 0), "}]}", "}], at: [14, 13], anchor: [14, 13], rotate: {0: 0}}"},
		"removed":    {turning, remove(0), "0: 0, ", ""},
		"last":       {turning, all(remove(0), remove(2), remove(1)), "{0: 0, 1: 10, 2: 20}", "10"},
		"new first":  {"- {image: a.png, rotate: {0: 0, 1: {value: 9, curve: ease}, 2: 3}}", remove(0), "0: 0, 1: {value: 9, curve: ease}", "1: 9"},
		"moved":      {block, move(1, 1.5), "1: 10", "1.5: 10"},
		"overtaking": {turning, move(0, 3), "0: 0, 1: 10, 2: 20", "1: 10, 2: 20, 3: 0"},
		"one curve":  {block, curve(1, timeline.Hold), "1: 10", "1: {value: 10, curve: hold}"},
		"all curves": {turning, all(curve(1, timeline.Ease), curve(2, timeline.Ease)), "2: 20", "2: 20, curve: ease"},
		"no curve":   {"- {image: a.png, rotate: {0: 0, 1: 9, ease: true}}", curve(1, timeline.Linear), ", ease: true", ""},
	})
}

func TestFadesAndSpansAreWrittenTidily(t *testing.T) {
	fade := func(in bool) edit {
		return func(d *Document) error {
			_, _, err := d.Fade(0, in)
			return err
		}
	}
	span := func(from, until float64) edit {
		return func(d *Document) error { return d.Grab(0).SetSpan(from, until) }
	}
	delay := func(by float64) edit { return func(d *Document) error { return d.Grab(0).Delay(by) } }
	const faded = "- {text: Hi, opacity: {1: 0, 2: 1, 3: 1, 4: 0}, from: 1, until: 4}"
	checkSavedEdits(t, map[string]savedEdit{
		"in":         {"- {text: Hi, opacity: 80%}", fade(true), "80%", "{0: 0, 1: 80%}"},
		"in and out": {"- {text: Hi}", all(fade(true), fade(false)), "Hi", "Hi, opacity: {0: 0, 1: 1, 4: 1, 5: 0}"},
		"bounded":    {"- {text: Hi, from: 1, until: 4}", all(fade(false), fade(true), fade(true)), "4}", "4, opacity: {1: 0, 2: 1, 3: 1, 4: 0}}"},
		"span":       {"- {text: Hi}", span(0.5, 2), "Hi", "Hi, from: 0.5, until: 2"},
		"no span":    {"- {text: Hi, from: 1, until: 4}", span(0, math.Inf(1)), ", from: 1, until: 4", ""},
		"fade stays": {faded, span(1, 6), "3: 1, 4: 0}, from: 1, until: 4", "5: 1, 6: 0}, from: 1, until: 6"},
		"delayed":    {faded, delay(-9), "{1: 0, 2: 1, 3: 1, 4: 0}, from: 1, until: 4", "{0: 0, 1: 1, 2: 1, 3: 0}, until: 3"},
	})
}

func TestAFirstKeyframeChangesNoPixel(t *testing.T) {
	d := open(t, "s.yaml", `size: [60, 40]
layers:
- {image: a.png, key: red, shadow: true, at: bottom-right, inset: 2, rotate: 20}
- {image: b.png, fit: contain, opacity: 0.5}
- {color: red, size: [9, 7], at: [30, 3]}
- {text: Hi, font_size: 14, outline: 1, at: center}
- {layers: [{image: a.png, at: [4, 20]}, {text: o, font_size: 9, at: top}]}
- {fog: exp}
- {fog: linear}
`, `{background: "#ff000040", layers: []}`)
	want := pixels(t, d.Scene())
	for layer, info := range d.Layers(0) {
		for _, s := range info.Settings() {
			if _, takes := d.Keyframes(layer)[s.Key]; !takes || s.Key == "box" { // even a clear box pads its text
				continue
			}
			if err := d.AddKeyframe(layer, s.Key, 0); err != nil || len(d.Keyframes(layer)[s.Key]) != 1 {
				t.Errorf("%s, %s: the keyframes are %v, and the error %v", info.Name, s.Key, d.Keyframes(layer)[s.Key], err)
			} else if !bytes.Equal(pixels(t, d.Scene()), want) {
				t.Errorf("%s, %s: the picture has changed", info.Name, s.Key)
			}
			must(t, d.Undo())
		}
	}
}

func TestAKeyframeCannotLandOnAnother(t *testing.T) {
	d := open(t, "s.yaml", "layers: [{image: a.png, rotate: {0: 0, 1: 10}}]")
	if err := d.Grab(0).MoveKeyframe("rotate", 0, 1); err == nil || d.Dirty() {
		t.Errorf("the error is %v; edited: %t", err, d.Dirty())
	}
}
