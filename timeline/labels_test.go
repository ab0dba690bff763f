package timeline

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/glview/cpu"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/compare"
	"example.com/glview/scene"
	"example.com/glview/text"
)

func render(t *testing.T, f *scene.Frame) *image.NRGBA {
	t.Helper()
	renderer, err := cpu.New(cpu.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer renderer.Close()
	img, err := scene.Render(renderer, f)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// flights has a label of its own at each of count points within area.
func flights(count int, area image.Rectangle) Layer { return dots(scattered(count, area)) }

func dots(points []Waypoint, names []string) Layer {
	return Layer{Size: Fixed(Vec{2, 2}), Instances: Standing(points, names)}
}

func scattered(count int, area image.Rectangle) ([]Waypoint, []string) {
	rng := rand.New(rand.NewPCG(3, 4))
	points, names := make([]Waypoint, count), make([]string, count)
	for i := range points {
		at := area.Min.Add(image.Pt(rng.IntN(area.Dx()), rng.IntN(area.Dy())))
		points[i], names[i] = Waypoint{At: vecOf(at).point(), Scale: 1, Opacity: 1, Label: uint32(i + 1)}, fmt.Sprint("Flight ", i)
	}
	return points, names
}

func maskBytes(f *scene.Frame) (bytes int) {
	for _, l := range f.Layers {
		if l.Mask != nil {
			bytes += l.Mask.Bytes()
		}
	}
	return bytes
}

func TestLabelsOffTheCanvasAreNotDrawn(t *testing.T) {
	s := &Scene{Size: image.Pt(50, 50), Layers: []Layer{flights(1000, image.Rect(50, 0, 500, 500))}}
	if f := frameAt(t, playing(t, s), 0); len(f.Layers) != 1 {
		t.Errorf("there are %d layers", len(f.Layers))
	}
}

func TestLabelsUnderOthersAreLeftOut(t *testing.T) {
	if testing.Short() {
		t.Skip("draws 24,000 labels")
	}
	const count, group = 24_000, 8000
	points, names := scattered(count, image.Rect(-60, -5, 95, 55))
	crowded := frameAt(t, playing(t, &Scene{Size: image.Pt(100, 50), Layers: []Layer{dots(points, names)}}), 0)

	apart := &Scene{Size: crowded.Size} // in groups that are too small to be thinned
	for first := 0; first < count; first += group {
		apart.Layers = append(apart.Layers, dots(points[first:first+group], names))
	}
	whole := frameAt(t, playing(t, apart), 0)
	if d := compare.Pictures(render(t, whole), render(t, crowded)); d != nil || len(crowded.Layers) > len(whole.Layers)/10 {
		t.Errorf("%d of %d layers are left, and the pictures differ by %v", len(crowded.Layers), len(whole.Layers), d)
	}
}

func TestMergedLabelsLookLikeSeparateOnes(t *testing.T) {
	s := &Scene{Size: image.Pt(200, 90), Background: red, Layers: []Layer{flights(20, image.Rect(-20, 0, 200, 90))}}
	p := playing(t, s)
	want := render(t, frameAt(t, p, 0))
	all := &p.layers.playing[0].labels
	style := labelStyle{canvas: s.Size, paint: all.letterings.paint}
	merged, err := merge(&all.letterings, all.runs, newBitmap(s.Size), style, true)
	if err != nil {
		t.Fatal(err)
	}
	got := render(t, &scene.Frame{Size: s.Size, Background: color.NRGBA(red[0].Value), Layers: []scene.Layer{{Picture: merged}}})
	for i := range got.Pix {
		if difference := int(got.Pix[i]) - int(want.Pix[i]); difference < -2 || difference > 2 { // they are rounded in another order
			t.Fatalf("byte %d is %d, not %d", i, got.Pix[i], want.Pix[i])
		}
	}
}

func TestLabelsThatAllShowTakeBoundedMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("draws 30,000 labels")
	}
	points, names := scattered(30_000, image.Rect(0, 0, 400, 400))
	points[0].At = scene.Pt(500, 450) // the lowest, which is by itself
	l := dots(points, names)
	l.LabelOutline, l.LabelColor = Fixed(Color{}), red
	f := frameAt(t, playing(t, &Scene{Size: image.Pt(600, 500), Layers: []Layer{l}}), 0)

	l.Instances = Standing(points[:1], names)
	want := render(t, frameAt(t, playing(t, &Scene{Size: f.Size, Layers: []Layer{l}}), 0))
	corner := image.Rect(490, 430, 600, 500)
	d := compare.Pictures(raster.Copy(want.SubImage(corner)), raster.Copy(render(t, f).SubImage(corner)))
	if d != nil || maskBytes(f) > separateBytes {
		t.Errorf("the labels take %d bytes, and the lowest differs by %v", maskBytes(f), d)
	}
}

func TestOnlyTheVisiblePartOfLargeTextIsDrawn(t *testing.T) {
	words := strings.Repeat("A line of the credits, joyfully long\n", 60)
	matte, err := text.Draw(words, text.Style{Size: 40})
	if err != nil {
		t.Fatal(err)
	}
	for _, at := range []Vec{{0, 0}, {-255.25, -1279.5}, {-511, -700}, {30, 900}} {
		l := Layer{Text: words, FontSize: Fixed(Number(40)), Color: red, At: Fixed(at)}
		f := frameAt(t, playing(t, &Scene{Size: image.Pt(100, 80), Layers: []Layer{l}}), 0)
		whole := &scene.Frame{Size: f.Size, Layers: []scene.Layer{pane(matte, color.NRGBA(red[0].Value), 0, scene.At(at.X, at.Y))}}
		if d := compare.Pictures(render(t, whole), render(t, f)); d != nil || maskBytes(f) > matte.Bytes()/4 {
			t.Errorf("at %v, %d of %d bytes are drawn, and differ by %v", at, maskBytes(f), matte.Bytes(), d)
		}
	}
}
