package main

// #cgo pkg-config: pixman-1 sdl2
// #cgo LDFLAGS: -lyuv -lm
// #include "peers.h"
import "C"

import (
	"image"
	"image/color"
	"math"
	"runtime"
	"unsafe"

	"example.com/glview/cpuref"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/workload"
	"example.com/glview/scene"
)

// A stage is a workload translated for the peers. All converting is done here,
// untimed, and into the same kind of memory that glview's pictures are in.
type stage struct {
	picture *image.NRGBA
	canvas  *C.Texture
	frames  [][]C.Blit

	textures  map[croppedPicture]*C.Texture
	opened    []*C.Texture
	allocated []unsafe.Pointer
	pins      runtime.Pinner
}

// A croppedPicture is the part of a picture that is drawn. A fog has no picture.
type croppedPicture struct {
	picture *scene.Picture
	part    image.Rectangle
}

func newStage(w *workload.Workload) (*stage, error) {
	s := &stage{textures: map[croppedPicture]*C.Texture{}}
	s.picture, _ = raster.New(w.Frame(0).Size)
	s.canvas = s.fill(&C.Texture{kind: C.OPAQUE}, s.picture)
	for n := range w.Period {
		var blits []C.Blit
		f := w.Frame(n)
		for i := range f.Layers {
			more, err := s.blits(&f.Layers[i])
			if err != nil {
				s.close()
				return nil, err
			}
			blits = append(blits, more...)
		}
		s.frames = append(s.frames, blits)
	}
	return s, nil
}

// blits cuts a layer to the canvas beforehand, which spares the peers clipping.
func (s *stage) blits(l *scene.Layer) ([]C.Blit, error) {
	if l.Blend != scene.Over && l.AndMask == nil { // the canvas then has alpha
		s.canvas.kind = C.SOFT
	}
	var blits []C.Blit
	for _, p := range l.Appearances() {
		at, cut := image.Pt(p.At.X.Round(), p.At.Y.Round()), croppedPicture{l.Picture, s.picture.Rect}
		if l.Picture != nil {
			cut.part = l.Picture.Bounds().Intersect(s.picture.Rect.Sub(at))
		}
		if s.textures[cut] == nil {
			t, err := s.convert(l, cut.part)
			if err != nil {
				return nil, err
			}
			s.textures[cut] = t
		}
		at = at.Add(cut.part.Min)
		radians := p.Rotate.Degrees() * math.Pi / 180
		blits = append(blits, C.Blit{texture: s.textures[cut], x: C.int(at.X), y: C.int(at.Y), radians: C.double(radians), op: pixmanOps[l.Blend]})
	}
	return blits, nil
}

// convert makes a texture of part of a layer. No peer has fog or AND masks,
// so a fog becomes a translucent picture and a mask a colour key.
func (s *stage) convert(l *scene.Layer, part image.Rectangle) (*C.Texture, error) {
	if l.Fog != nil {
		img, err := scene.Render(cpuref.New(), &scene.Frame{Size: part.Size(), Layers: []scene.Layer{*l}})
		if err != nil {
			return nil, err
		}
		return s.fill(&C.Texture{kind: C.SOFT}, raster.Copy(img)), nil
	}
	img, grid := raster.New(part.Size())
	for y := range part.Dy() {
		row := grid.Row(y)
		copy(row, l.Picture.Row(part.Min.Y + y)[part.Min.X:])
		if l.AndMask != nil {
			for x, mask := range l.AndMask.Row(part.Min.Y + y)[part.Min.X:part.Max.X] {
				if mask.R != 0 {
					row[x] = color.NRGBA{R: 255, B: 255, A: 255}
				}
			}
		}
	}
	t := &C.Texture{kind: C.OPAQUE, opacity: C.uint8_t(l.Fade.Opacity())}
	switch {
	case l.Key != nil || l.AndMask != nil:
		t.kind = C.KEYED
	case l.Fade != 0:
		t.kind = C.FADED
	case l.Picture.Alpha() != scene.Opaque:
		t.kind = C.SOFT
	}
	return s.fill(t, img), nil
}

// fill gives a texture its pixels.
func (s *stage) fill(t *C.Texture, img *image.NRGBA) *C.Texture {
	t.width, t.height = C.int(img.Rect.Dx()), C.int(img.Rect.Dy())
	t.straight = (*C.uint32_t)(unsafe.Pointer(&img.Pix[0]))
	t.premultiplied = t.straight
	if t.kind == C.KEYED || t.kind == C.SOFT {
		t.premultiplied = &raster.Alloc[C.uint32_t](len(img.Pix) / 4)[0]
	}
	s.pins.Pin(t.straight)
	s.pins.Pin(t.premultiplied)
	C.premultiply(t)
	return t
}

func (s *stage) close() {
	for _, t := range s.opened {
		C.close_texture(t)
	}
	for _, memory := range s.allocated {
		C.free(memory)
	}
	s.pins.Unpin()
}
