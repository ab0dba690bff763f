package scenedoc

import (
	"image"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"example.com/glview/scene"
)

func TestCanvasSize(t *testing.T) {
	enterFixtures(t)
	write(t, "sized.yaml", "size: [40, 30]\nlayers: [{image: a.png}]")
	for _, c := range []struct {
		inputs     []string
		flag, want image.Point
	}{
		{inputs: []string{"a.png", "big.png"}, want: image.Pt(5, 3)},
		{inputs: []string{"{fog: exp}", "{image: big.png, crop: [1, 1, 8, 9]}"}, want: image.Pt(8, 9)},
		{inputs: []string{"sized.yaml", "big.png"}, want: image.Pt(40, 30)},
		{inputs: []string{"big.png", "sized.yaml"}, want: image.Pt(21, 11)},
		{inputs: []string{"{size: [2, 1], background: red}"}, want: image.Pt(2, 1)},
		{inputs: []string{"sized.yaml"}, flag: image.Pt(7, 6), want: image.Pt(7, 6)},
	} {
		if got := frameOf(t, Options{Size: c.flag}, c.inputs...).Size; got != c.want {
			t.Errorf("%q: the size is %v, want %v", c.inputs, got, c.want)
		}
	}
}

func TestWaysToWriteOneScene(t *testing.T) {
	enterFixtures(t)
	want := frameOf(t, Options{}, `{background: red, layers: [{image: a.png, at: [1, 2]}, {image: a.png, at: [3, 4]}]}`)
	for name, text := range map[string]string{
		"windows.YML":  "\ufeff---\r\nBackground: RED\r\n\r\nlayers:\r\n- image: a.png\r\n  at: 1, 2\r\n- image: a.png\r\n  at: [3,4]\r\n---\r\n",
		"tabs.Json":    "{\n\t\"$schema\": \"s\",\n\t\"background\":\"#f00\",\n\t\"layers\": [{\"image\": \"a.png\", \"at\": [1, 2]},\n\t{\"image\":\"a.png\",\"at\":[3,4]}]\n}",
		"escapes.json": `{"x-note": "\ud83d\ude00 \\", "background": "red", "layers": [{"image": ".\/a.png", "at": [1, 2]}, {"image": "a.png", "at": [3, 4]}]}`,
		"merge.yaml":   "background: red\nlayers:\n- &first {image: a.png, at: [1, 2]}\n- {at: [3, 4], <<: *first}",
		"merges.yaml":  "x-parts: [&a {image: a.png, at: [1, 2]}, &b {at: [&n 3, 4]}]\nbackground: red\nlayers: [*a, {<<: [*b, *a]}]",
		"sub/dir.yaml": "background: red\nlayers: [{image: ../a.png, at: [1, 2]}, {image: ../a.png, at: [3, 4]}]",
	} {
		write(t, name, text)
		if got := frameOf(t, Options{}, name); !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", name, got, want)
		}
	}
}

func TestALaterBackgroundLiesOverEarlierInputs(t *testing.T) {
	enterFixtures(t)
	f := frameOf(t, Options{}, "a.png", "{background: red}")
	if f.Background.A != 0 || len(f.Layers) != 2 || f.Layers[1].Color != red {
		t.Errorf("got %+v", f)
	}
}

func TestLayersSharePictures(t *testing.T) {
	enterFixtures(t)
	const cropped = "{image: twins.png, key: {index: 0}, crop: [0, 0, 2, 1]}"
	l := frameOf(t, Options{}, "a.png", "{image: ./a.png, mask: twins.png}", cropped, cropped, "{fog: exp, depth: twins.png}").Layers
	if l[0].Picture != l[1].Picture || l[1].Mask != l[4].Fog.Depth || l[2].Picture != l[3].Picture {
		t.Errorf("the same pixels are held twice: %+v", l)
	}
}

func TestKeyOptionIsForLonePictures(t *testing.T) {
	enterFixtures(t)
	for _, value := range []string{"#ff00ff", "255,0,255", "[255, 0, 255]", "top-left"} {
		l := frameOf(t, Options{Key: value}, "twins.png", "{image: twins.png}").Layers
		if !reflect.DeepEqual(l[0].Key, &scene.Key{Color: magenta}) || l[1].Key != nil {
			t.Errorf("%s: the keys are %v and %v", value, l[0].Key, l[1].Key)
		}
	}
	if p := frameOf(t, Options{Key: "{index: 0}"}, "twins.png").Layers[0].Picture; p.Row(0)[0].A != 0 {
		t.Error("entry 0 is not clear")
	}
}

func TestDemos(t *testing.T) {
	enterFixtures(t)
	opts := Options{Demos: fstest.MapFS{
		"harbour.yaml": {Data: []byte("layers: [{image: a.png}]")},
		"a.png":        {Data: encode(t, gradient(9, 9))},
	}}
	l := frameOf(t, opts, "Harbour", "a.png").Layers
	if l[0].Picture.Size().X != 9 || l[1].Picture.Size().X != 5 {
		t.Error("a demo's picture was mixed up with one on disk")
	}
	_, err := Load([]string{"harbor"}, opts)
	checkMessage(t, err, `there is no file or demo called "harbor"; did you mean "harbour"?`)

	write(t, "harbour", encode(t, gradient(2, 2)))
	if size := frameOf(t, opts, "harbour").Size; size.X != 2 {
		t.Errorf("got size %v, want that of the file with the demo's name", size)
	}
}

func TestFilesIncludeThoseThatFailed(t *testing.T) {
	enterFixtures(t)
	path := filepath.Join("sub", "s.yaml")
	write(t, path, "layers: [{image: lost.png}]")
	stack, err := Open([]string{path, "a.png", "{image: a.png, instances: two.csv}"}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := stack.Build(); err == nil {
		t.Error("a missing picture went unnoticed")
	}
	if want := []string{"a.png", filepath.Join("sub", "lost.png"), path, "two.csv"}; !slices.Equal(stack.Files(), want) {
		t.Errorf("got %q, want %q", stack.Files(), want)
	}
}

func TestName(t *testing.T) {
	for input, want := range map[string]string{"art/ship.v2.PNG": "ship.v2", "fog": "fog", "{image: art/a.png}": "inline"} {
		if got := Name(input); got != want {
			t.Errorf("Name(%q) = %q, want %q", input, got, want)
		}
	}
}
