package editor

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"example.com/glview/internal/scenedoc"
	"example.com/glview/timeline"
)

const nested = `size: [40, 20]
layers:
  - layers:  # a card
      - {image: a.png, width: 50%, at: bottom-right, inset: 1}
      - color: red
        opacity: {0: 1, 2: 0}
        mask: f%d.png
    size: [16, 12]
    from: 1
    scale: 2
`

func TestEditsWithinAGroupAreSavedInPlace(t *testing.T) {
	d := open(t, "s.yaml", nested)
	layers := d.Layers(0)
	if len(layers) != 4 || layers[0].Kind != "group" || layers[1].Parent != 0 || layers[3].Parent != 2 || !layers[3].IsMask {
		t.Fatalf("got %d layers: %+v", len(layers), layers)
	}
	must(t, d.Set(1, "width", 4.0, 0))
	must(t, shift(d, 1, -2, 0))
	must(t, d.Set(2, "opacity", 0.25, 2))
	must(t, d.Set(3, "blur", 2.0, 0))
	must(t, d.Set(0, "shadow", true, 0))
	must(t, d.Set(0, "shadow.offset", timeline.Vec{X: 1, Y: 2}, 0))
	must(t, d.Set(0, "blend", "color-dodge", 0))
	must(t, d.Save("s.yaml"))
	const want = `size: [40, 20]
layers:
  - layers:  # a card
      - {image: a.png, width: 25%, at: [13, 11], anchor: bottom-right}
      - color: red
        opacity: {0: 1, 1: 0.25, 2: 0}
        mask: {image: f%d.png, blur: 2}
    size: [16, 12]
    from: 1
    scale: 2
    shadow: {offset: [1, 2]}
    blend: color-dodge
`
	if got := read(t, "s.yaml"); got != want {
		t.Errorf("got\n%s", got)
	}
	undoAll(t, d)
	must(t, d.Save("s.yaml"))
	if got := read(t, "s.yaml"); got != nested {
		t.Errorf("after undoing, got\n%s", got)
	}
}

func TestAnEditLeavesOtherUsesOfAGroupAlone(t *testing.T) {
	d := open(t, "s.yaml", "size: [9, 9]\nlayers:\n- &g {layers: [{image: a.png, mask: {color: white}}]}\n- *g\n", "{layers: [{image: b.png}], at: [4, 4]}")
	must(t, d.Set(1, "at", timeline.Vec{X: 2}, 0))
	must(t, d.Set(5, "opacity", 0.5, 0))
	must(t, d.Set(7, "tint", color.NRGBA{R: 255, A: 255}, 0))
	if l := d.Layers(0); l[4].Layer.At != nil || l[2].Layer.Opacity != nil {
		t.Error("an edit reached the group's other use")
	}
	must(t, d.Save("elsewhere/t.yaml"))
	saved, err := scenedoc.Load([]string{"elsewhere/t.yaml"}, scenedoc.Options{})
	must(t, err)
	if !bytes.Equal(pixels(t, saved), pixels(t, d.Scene())) {
		t.Errorf("the saved scene differs:\n%s", read(t, "elsewhere/t.yaml"))
	}
}

func TestMovingAGroupKeepsItsLayout(t *testing.T) {
	d := open(t, "s.yaml", "size: [20, 20]\nlayers: [{layers: [{image: a.png}, {image: b.png, at: bottom-right}]}]")
	before := pixels(t, d.Scene())
	must(t, shift(d, 0, 1, 0))
	must(t, shift(d, 0, -1, 0))
	if !bytes.Equal(pixels(t, d.Scene()), before) {
		t.Error("the layers moved within the group")
	}
}

func TestAColourIsPickedThroughAGroup(t *testing.T) {
	d := open(t, "s.yaml", nested)
	got, found := d.ColourAt(1, image.Pt(2*(7+3), 2*(5+2)), 1)
	if want := (color.NRGBA{R: 3, G: 2, A: 255}); !found || got != want {
		t.Errorf("got %v, %t", got, found)
	}
}
