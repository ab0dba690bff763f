//go:build cgo && !headless

package window

import (
	"image"
	"image/color"
	"runtime"
	"slices"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl64"

	"example.com/glview/cpuref"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/compare"
	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/job/backend"
	"example.com/glview/internal/viewer"
	"example.com/glview/scene"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newPainter needs no window. Its tiles are small, so that a picture takes several.
func newPainter(t *testing.T) *painter {
	runtime.LockOSThread()
	t.Cleanup(runtime.UnlockOSThread)
	context, err := glcontext.Open(0)
	must(t, err)
	t.Cleanup(context.Close)
	p := new(painter)
	p.stage, err = newStage(context.ProcAddress)
	must(t, err)
	p.stage.scratch = newTarget(image.Pt(32, 32))
	p.use(&backend.Backend{Renderer: cpuref.New()})
	t.Cleanup(func() { p.use(nil) })
	return p
}

func grey(level uint8) color.NRGBA { return color.NRGBA{R: level, G: level, B: level, A: 255} }

// display shows a pane of colour c, on a white backdrop.
func display(c color.NRGBA, x, scale float64) *viewer.Display {
	size := image.Pt(100, 80)
	return &viewer.Display{
		Frame:     &scene.Frame{Size: size, Layers: []scene.Layer{{Color: c, Size: image.Pt(21, 19), Placements: scene.At(x, 21)}}},
		Revision:  uint64(x),
		Transform: mgl64.Scale2D(scale, scale),
		Surround:  grey(255),
		Backdrop:  viewer.Backdrop{Even: grey(255), Odd: grey(255), Square: 4},
		Panels:    &scene.Frame{Size: size},
	}
}

func show(t *testing.T, p *painter, d *viewer.Display) *image.NRGBA {
	t.Helper()
	must(t, p.update(d))
	_, err := p.repaint(d, d.Panels.Size)
	must(t, err)
	return read(t, &p.screen.target)
}

func read(t *testing.T, from *target) *image.NRGBA {
	t.Helper()
	img, _ := raster.New(from.size)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, from.framebuffer)
	gl.ReadPixels(0, 0, int32(from.size.X), int32(from.size.Y), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(img.Pix))
	must(t, glcontext.Err())
	return img
}

func TestEnlargedPixelsStaySquareAcrossTiles(t *testing.T) {
	got := show(t, newPainter(t), display(grey(7), 21, 2))
	want, err := scene.Render(cpuref.New(), &scene.Frame{
		Size: got.Rect.Max, Background: grey(255),
		Layers: []scene.Layer{{Color: grey(7), Size: image.Pt(42, 38), Placements: scene.At(42, 42)}},
	})
	must(t, err)
	if d := compare.Pictures(want, got); d != nil {
		t.Error(d)
	}
}

func TestReducingLeavesNoFringe(t *testing.T) {
	p := newPainter(t)
	for _, scale := range []float64{0.7, 0.3, 0.1} {
		if darkest := slices.Min(show(t, p, display(grey(255), 21, scale)).Pix); darkest < 254 {
			t.Errorf("at %v, white over white gives %d", scale, darkest)
		}
	}
}

func TestRepaintingRegionsEqualsRepaintingAll(t *testing.T) {
	p := newPainter(t)
	for _, scale := range []float64{2.3, 1, 0.7, 0.3} {
		var d *viewer.Display
		for x := 1.0; x < 20; x += 3 {
			d = display(grey(0), x, scale)
			d.Panels.Layers = []scene.Layer{{Color: color.NRGBA{R: 255, A: 99}, Size: image.Pt(9, 9), Placements: scene.At(x, 5)}}
			d.Frame.Layers[0].Size = image.Pt(9, 9)
			show(t, p, d)
		}
		partial := show(t, p, d)
		p.use(&backend.Backend{Renderer: cpuref.New()})
		p.screen.layout = layout{}
		if diff := compare.Pictures(show(t, p, d), partial); diff != nil {
			t.Errorf("at %v: %v", scale, diff)
		}
	}
}

func TestModes(t *testing.T) {
	p := newPainter(t)
	for _, c := range []struct {
		mode        viewer.Mode
		left, right color.NRGBA
	}{
		{viewer.Result, grey(235), grey(235)},
		{viewer.Matte, grey(20), grey(20)},
		{viewer.Wipe, grey(99), grey(235)},
	} {
		d := display(color.NRGBA{A: 20}, 21, 1)
		d.Mode, d.WipeX, d.Before = c.mode, 30, &scene.Frame{Size: d.Frame.Size, Background: grey(99)}
		img := show(t, p, d)
		if left, right := img.NRGBAAt(29, 30), img.NRGBAAt(30, 30); left != c.left || right != c.right {
			t.Errorf("mode %d shows %v and %v, want %v and %v", c.mode, left, right, c.left, c.right)
		}
	}
}

func TestNearlyClearAndNearlySolidAreMarked(t *testing.T) {
	p := newPainter(t)
	for alpha, marked := range map[uint8]bool{0: false, 1: true, nearly: true, nearly + 1: false, 254: true, 255: false} {
		d := display(color.NRGBA{A: alpha}, 21, 1)
		d.Mode, d.Revision = viewer.Flaws, uint64(alpha)
		if got := show(t, p, d).NRGBAAt(30, 30); (got != grey(alpha)) != marked {
			t.Errorf("alpha %d shows as %v", alpha, got)
		}
	}
}

func TestDifferencesAreCountedAndShown(t *testing.T) {
	p := newPainter(t)
	d := display(grey(0), 21, 1)
	show(t, p, d)
	drawn, err := p.result.canvas.Read()
	must(t, err)
	drawn.SetNRGBA(25, 25, grey(1))

	d.Mode = viewer.Difference
	if got := show(t, p, d).NRGBAAt(25, 25); got != (color.NRGBA{R: 255, A: 255}) {
		t.Errorf("the wrong pixel shows as %v", got)
	}
	if !slices.Contains(p.replies, viewer.Event(viewer.Differences{Pixels: 1})) {
		t.Errorf("the replies are %v", p.replies)
	}
}
