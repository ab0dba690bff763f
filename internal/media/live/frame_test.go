package live

import (
	"bytes"
	"image"
	"io"
	"strings"
	"testing"

	"example.com/glview/internal/media/clip"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// greyFrame is 2×2 pixels of Y4M.
func greyFrame(level byte) []byte {
	return append([]byte("FRAME\n"), level, level, level, level, 128, 128)
}

// piped returns a source, and a function that writes its next frame.
func piped(t *testing.T, isCamera bool) (*Source, func(level byte)) {
	t.Helper()
	inputs := NewInputs()
	t.Cleanup(inputs.Close)
	r, w := io.Pipe()
	t.Cleanup(func() { _ = w.Close() })
	p := &pipe{inputs: inputs, name: "test"}
	if isCamera {
		p.camera = new(camera)
	}
	p.read(io.MultiReader(strings.NewReader("YUV4MPEG2 W2 H2 F10:1 C420\n"), r))
	source, err := p.plainY4M()
	if err != nil {
		t.Fatal(err)
	}
	return source, func(level byte) {
		_, _ = w.Write(greyFrame(level))
		_, _ = w.Write(nil) // which returns once that frame has been queued
	}
}

func play(t *testing.T, f *Feed, opts Options) (next func() *scene.Picture, show *Show) {
	t.Helper()
	show, err := Play(&timeline.Scene{Size: image.Pt(2, 2), Layers: []timeline.Layer{{Feed: f, Paced: true}}}, opts)
	if err != nil {
		t.Fatal(err)
	}
	return func() *scene.Picture {
		if _, err := show.Next(t.Context()); err != nil {
			t.Fatal(err)
		}
		return f.still.Picture
	}, show
}

func lumaOf(p *scene.Picture) []byte {
	planes, _ := p.YUV()
	return planes.Y
}

func TestACameraKeepsItsFramesThroughASlowMoment(t *testing.T) {
	for mayLag, want := range map[bool]struct{ level, dropped int }{true: {10, 0}, false: {13, 3}} {
		source, write := piped(t, true)
		burst := func(from, to byte) {
			for level := from; level < to; level++ {
				write(level)
			}
		}
		next, show := play(t, Layer{Source: source}.Feed(), Options{Record: true, MayLag: mayLag, Rehearse: func() { burst(6, 10) }})
		burst(0, 6) // all but the last are its first half second
		if first := lumaOf(next())[0]; first != 9 {
			t.Errorf("it starts with frame %d, and not the last of the rehearsal", first)
		}
		burst(10, 14)
		if second := lumaOf(next())[0]; int(second) != want.level || show.Dropped() != want.dropped {
			t.Errorf("with MayLag %v, frame %d is next and %d were dropped", mayLag, second, show.Dropped())
		}
	}
}

func TestFramesAreRecycledUnlessAStudyHasThem(t *testing.T) {
	source, write := piped(t, false)
	f := Layer{Source: source, Cut: clip.Cut{Key: clip.Key{By: clip.ByScreen}}}.Feed()
	studied := make(chan []*scene.Picture, 100)
	f.studies.find = func(frames []*scene.Picture) (*scene.Shot, error) {
		studied <- frames
		return &scene.Shot{Plate: clip.Blank(image.Pt(2, 2))}, nil
	}
	next, _ := play(t, f, Options{Record: true})
	buffers := map[*byte]bool{}
	for level := range byte(60) {
		write(level)
		luma := lumaOf(next())
		if buffers[&luma[0]] = true; luma[0] != level {
			t.Fatalf("frame %d shows %d", level, luma[0])
		}
	}
	<-studied // the first alone
	var levels []byte
	for _, p := range <-studied {
		levels = append(levels, lumaOf(p)[0])
	}
	if want := []byte{0, 3, 6, 9, 12}; !bytes.Equal(levels, want) || len(buffers) > len(want)+2 {
		t.Errorf("the study has frames %v, and there were %d buffers", levels, len(buffers))
	}
}
