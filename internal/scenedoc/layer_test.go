package scenedoc

import (
	"image"
	"image/color"
	"reflect"
	"slices"
	"testing"

	"example.com/glview/scene"
)

func TestLayers(t *testing.T) {
	enterFixtures(t)
	home := scene.At(0, 0)
	point := func(x, y float64) *scene.Point { return new(scene.Pt(x, y)) }
	key := func(r, g uint8) *scene.Key { return &scene.Key{Color: color.NRGBA{R: r, G: g, A: 255}} }
	for inline, want := range map[string]scene.Layer{
		`{image: a.png}`: {Placements: home},
		`{IMAGE: a.png, At: [4, -2.5], Blend: MIX256}`:        {Placements: scene.At(4, -2.5), Blend: scene.Mix256},
		`{image: a.png, at: [010, 1e1], opacity: 50%}`:        {Placements: scene.At(10, 10), Fade: 127},
		`{image: a.png, opacity: 0}`:                          {Placements: home, Fade: 255},
		`{image: a.png, at: centre}`:                          {Placements: scene.At(10, 5), Anchor: point(2.5, 1.5)},
		`{image: a.png, at: Bottom Right, crop: [1,1,2,2]}`:   {Placements: scene.At(21, 11), Anchor: point(2, 2)},
		`{image: a.png, at: center, anchor: [1, 2]}`:          {Placements: scene.At(10, 5), Anchor: point(1, 2)},
		`{image: a.png, at: [7, 7], anchor: bottom}`:          {Placements: scene.At(7, 7), Anchor: point(2.5, 3)},
		`{image: a.png, key: black, tolerance: 9}`:            {Placements: home, Key: &scene.Key{Color: color.NRGBA{A: 255}, Tolerance: 9}},
		`{image: a.png, key: top-left, crop: [1, 1, 2, 1]}`:   {Placements: home, Key: key(0, 0)},
		`{image: a.png, key: top-right}`:                      {Placements: home, Key: key(4, 0)},
		`{image: a.png, key: bottom-left}`:                    {Placements: home, Key: key(0, 2)},
		`{image: a.png, key: bottom-right}`:                   {Placements: home, Key: key(4, 2)},
		`{image: holed.png, key: top-left}`:                   {Placements: home},
		`{image: a.png, instances: two.csv, at: [10, 20]}`:    {Placements: append(scene.At(11, 22), scene.At(6.5, 24)...)},
		`{image: a.png, instances: none.csv, at: [10, 20]}`:   {Placements: []scene.Placement{}},
		`{colour: red, at: right}`:                            {Placements: scene.At(21, 5), Anchor: point(21, 5.5), Color: red},
		`{color: red, size: 4x2, at: top}`:                    {Placements: scene.At(10, 0), Anchor: point(2, 0), Color: red, Size: image.Pt(4, 2)},
		`{fog: exp}`:                                          {Fog: &scene.Fog{}, Color: scene.PaleGrey},
		`{fog: exp2, density: 2e-3, color: red, origin: top}`: {Fog: &scene.Fog{Falloff: scene.Exp2, Density: 0.002, Origin: point(10, 0)}, Color: red},
		`{fog: linear, start: 2, end: 9}`:                     {Fog: &scene.Fog{Falloff: scene.Ramp, Start: 2, End: 9}, Color: scene.PaleGrey},
		`{fog: exp, density: 0}`:                              {Placements: []scene.Placement{}},
		`{fog: exp, color: transparent}`:                      {Placements: []scene.Placement{}},
	} {
		got := layerOf(t, inline)
		got.Picture = nil
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", inline, got, want)
		}
	}
}

func TestColours(t *testing.T) {
	for want, spellings := range map[color.NRGBA][]string{
		magenta: {
			`"#f0f"`, `"#F0FF"`, `"#ff00ff"`, `'#FF00FFFF'`, `ff00ff`, `f0f`, `0xff00ff`, `Magenta`,
			`[255, 0, 255]`, `"255,0,255"`, `"rgb(255, 0, 255)"`, `"RGB(100% 0% 100%)"`,
		},
		{R: 255, B: 255, A: 128}:         {`"#ff00ff80"`, `[255, 0, 255, 128]`, `"rgba(255, 0, 255, 0.5)"`, `"rgb(255 0 255 / 50%)"`},
		{A: 255}:                         {`000000`, `0x000000`, `black`},
		{G: 0x11, B: 0x22, A: 255}:       {`001122`},
		{R: 0x1e, G: 0x50, A: 255}:       {`1e5000`},
		{R: 135, G: 206, B: 235, A: 255}: {`skyblue`, `Sky Blue`},
		{}:                               {`transparent`},
	} {
		for _, text := range spellings {
			if got := layerOf(t, "{color: "+text+"}").Color; got != want {
				t.Errorf("%s is %v, want %v", text, got, want)
			}
		}
	}
}

func TestKeyByIndexClearsOnlyThatEntry(t *testing.T) {
	enterFixtures(t)
	f := frameOf(t, Options{}, `{image: twins.png, key: {index: 1}}`, "twins.png")
	for i, want := range [][]color.NRGBA{{magenta, {R: 255, B: 255}, {}}, {magenta, magenta, {}}} {
		if l := f.Layers[i]; l.Key != nil || !slices.Equal(l.Picture.Row(0), want) {
			t.Errorf("layer %d has key %v and pixels %v, want none and %v", i, l.Key, l.Picture.Row(0), want)
		}
	}
}

func TestMasksAreCroppedWithTheirPicture(t *testing.T) {
	enterFixtures(t)
	const cropped = `{image: a.png, crop: [2, 1, 3, 2], `
	for name, p := range map[string]*scene.Picture{
		"picture":  layerOf(t, cropped+`}`).Picture,
		"mask":     layerOf(t, cropped+`mask: a.png}`).Mask,
		"and_mask": layerOf(t, cropped+`and-mask: a.png, blend: xor}`).AndMask,
	} {
		if p.Size() != image.Pt(3, 2) || p.Row(0)[0] != (color.NRGBA{R: 2, G: 1, A: 255}) {
			t.Errorf("the %s is %v from %v on", name, p.Size(), p.Row(0)[0])
		}
	}
	if size := layerOf(t, cropped+`mask: big.png}`).Mask.Size(); size != image.Pt(21, 11) {
		t.Errorf("a mask of another size became %v", size)
	}
	if layerOf(t, cropped+`mask: holed.png}`).Mask != nil {
		t.Error("the solid part of an alpha mask would be read as grey")
	}
}

func TestDepthFog(t *testing.T) {
	enterFixtures(t)
	if fog := layerOf(t, `{fog: exp, depth: a.png, invert: Yes}`).Fog; !fog.Invert || fog.Depth.Size() != image.Pt(5, 3) {
		t.Errorf("got %+v", fog)
	}
}
