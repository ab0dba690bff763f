package scenedoc

import (
	"fmt"
	"image"
	"io/fs"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"weak"

	"example.com/glview/scene"
)

// A countingFS counts how often its pictures are read.
type countingFS struct {
	files fstest.MapFS
	reads atomic.Int32
}

func (c *countingFS) Open(name string) (fs.File, error) {
	if strings.HasSuffix(name, ".png") {
		c.reads.Add(1)
	}
	return c.files.Open(name)
}

// slideShow returns a demo with a file for each layer, whose keys may use its
// number as %[1]d and the next as %[2]d.
func slideShow(t *testing.T, count int, keys string) (*Stack, *countingFS) {
	t.Helper()
	demos, text := &countingFS{files: fstest.MapFS{}}, "fps: 1\nlayers:\n"
	for i := range count {
		demos.files[fmt.Sprintf("p%d.png", i)] = &fstest.MapFile{Data: encode(t, studio(green))}
		text += fmt.Sprintf("- {from: %[1]d, until: %[2]d, "+keys+"}\n", i, i+1)
	}
	demos.files["show.yaml"] = &fstest.MapFile{Data: []byte("size: 96x64\n" + text)}
	stack, err := Open([]string{"show"}, Options{Demos: demos})
	if err != nil {
		t.Fatal(err)
	}
	return stack, demos
}

func TestPicturesAreDecodedWhenShownAndThenDropped(t *testing.T) {
	const count = 8
	for _, keys := range []string{
		"image: p%[1]d.png",
		"image: p%[1]d.png, mask: p%[1]d.png, crop: [1, 1, 50, 50]",
		"image: p%[1]d.png, sheet: 8x8, cell: 3",
		"color: red, mask: p%[1]d.png",
		"fog: exp, depth: p%[1]d.png",
	} {
		stack, demos := slideShow(t, count, keys)
		s, err := stack.Build()
		if err != nil {
			t.Fatal(err)
		}
		demos.reads.Store(0) // of their headers
		p := play(t, s)
		first := weak.Make(pictureOf(frameAt(t, p, 0).Layers[0]))
		if reads := demos.reads.Load(); reads != 1 {
			t.Errorf("%s: the first frame takes %d decodes", keys, reads)
		}
		for n := range count {
			frameAt(t, p, n)
		}
		runtime.GC()
		if reads := demos.reads.Load(); reads != count || first.Value() != nil {
			t.Errorf("%s: %d decodes, or the first picture is still held", keys, reads)
		}
	}
}

func pictureOf(l scene.Layer) *scene.Picture {
	switch {
	case l.Fog != nil:
		return l.Fog.Depth
	case l.Picture != nil:
		return l.Picture
	}
	return l.Mask
}

func TestLayersShareWhatIsLoadedLate(t *testing.T) {
	enterFixtures(t)
	p := play(t, mustLoad(t, "{layers: [{image: a.png, crop: [1, 1, 2, 2], until: 1, opacity: 0.5}, {image: a.png, crop: [1, 1, 2, 2], until: 2, key: red}]}"))
	if layers := frameAt(t, p, 0).Layers; layers[0].Picture != layers[1].Picture {
		t.Error("the file was decoded twice")
	}
}

func TestEditsDoNotDecodeASlideAgain(t *testing.T) {
	stack, demos := slideShow(t, 3, "image: p%[1]d.png")
	d, err := stack.Draft(nil)
	if err != nil {
		t.Fatal(err)
	}
	p := play(t, d.Scene())
	frameAt(t, p, 1)
	demos.reads.Store(0)
	for _, edit := range []struct {
		key   string
		value any
	}{{"opacity", 0.5}, {"key", red}, {"rotate", 9.0}} {
		if d, err = d.Set(1, edit.key, edit.value, 1); err != nil {
			t.Fatal(err)
		}
		p.Switch(d.Scene())
		runtime.GC()
		frameAt(t, p, 1)
	}
	if reads := demos.reads.Load(); reads != 0 {
		t.Errorf("%d decodes", reads)
	}
}

func TestMistakesInLateSlides(t *testing.T) {
	enterFixtures(t)
	whole := string(encode(t, studio(red)))
	write(t, "spoilt.png", whole[:len(whole)-60]+strings.Repeat("\xff", 40)+whole[len(whole)-20:])
	write(t, "wall.png", whole)
	write(t, "words.png", "not a picture")
	for keys, want := range map[string]string{
		"image: missing.png":                "s.yaml:2: image: missing.png: there is no such file",
		"image: words.png":                  "s.yaml:2: image: words.png: not a picture",
		"image: a.png, crop: [0, 0, 99, 1]": "s.yaml:2: crop: it reaches (99, 1)",

		"image: a.png, mask: spoilt.png": "layer 1: s.yaml:2: mask: spoilt.png: this PNG is cut short",
		"image: a.png, key: {index: 0}":  "layer 1: s.yaml:2: key: a.png has no palette",
		"image: wall.png, key: screen":   "layer 1: s.yaml:2: key: no green or blue screen",
	} {
		write(t, "s.yaml", "layers:\n- {from: 1, "+keys+"}")
		s, err := Load([]string{"s.yaml"}, Options{})
		if err == nil {
			_, err = play(t, s).Frame(30)
		}
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: %v", keys, err)
		}
	}
}

func TestASlideThatChangesSizeIsRefused(t *testing.T) {
	enterFixtures(t)
	s := mustLoad(t, "{image: big.png, sheet: 7x5, cell: 5, until: 1}")
	if err := os.Rename("a.png", "big.png"); err != nil {
		t.Fatal(err)
	}
	if _, err := play(t, s).Frame(0); err == nil || !strings.Contains(err.Error(), "has changed size") {
		t.Errorf("got %v", err)
	}
}

func TestRunningShortOfMemoryIsAnError(t *testing.T) {
	enterFixtures(t)
	write(t, "large.png", encode(t, image.NewNRGBA(image.Rect(0, 0, 2500, 2000))))
	write(t, "rows.csv", "x,y\n"+strings.Repeat("1,1\n", 200_000))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(20e6))
	for _, layer := range []string{
		"{image: large.png}",
		"{image: large.png, until: 1}",
		"{color: red, instances: rows.csv}",
		`{text: "` + strings.Repeat(`WWWWWWWWWW\n`, 10) + `", font_size: 400, rotate: 1, step: 1}`,
	} {
		s, err := Load([]string{layer}, Options{Size: image.Pt(9, 9)})
		if err == nil {
			_, err = play(t, s).Frame(0)
		}
		if err == nil || !strings.Contains(err.Error(), "MB of memory") {
			t.Errorf("%.30s: %v", layer, err)
		}
	}
}
