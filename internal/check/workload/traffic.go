package workload

import (
	"image"
	"slices"
	"unsafe"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// Traffic is the bytes that the best kernel would move for a frame. It writes
// each pixel once, works from the top layer down, stops at the first texel that
// hides the rest, and reads no texel twice. How much that is depends on the
// form in which a renderer holds its pictures.
type Traffic struct {
	// Whole is for four bytes a texel, as OpenGL has them. A clear texel must
	// be read to be found clear.
	Whole int64

	// Packed is for only the channels that matter, of only the texels that show.
	Packed int64
}

// The bytes of a texel or pixel.
const (
	texelBytes  = 4
	opaqueBytes = 3
	maskBytes   = 1
	videoBytes  = 1.5
)

// A renewal is what a scene reads whose top picture is always new, and so can
// be held in no other form than it comes in.
type renewal struct {
	bytes      float64 // of that picture, for each pixel of the canvas
	background float64 // the least share of the background that shows
}

// Traffic counts the bytes of the first frame. The others differ little.
func (w *Workload) Traffic() Traffic {
	f := w.frames[0]
	pixels := f.Size.X * f.Size.Y
	t := newTally(f.Size)
	t.add(pixels, texelBytes, texelBytes)
	if r := w.renews; r != nil {
		t.add(int(r.bytes*float64(pixels)), 1, 1)
		t.add(int(r.background*float64(pixels)), texelBytes, opaqueBytes)
	} else {
		t.layers(f)
	}
	return t.Traffic
}

// A tally follows that kernel through a frame.
type tally struct {
	Traffic
	canvas image.Rectangle
	hidden []bool                    // for each pixel: the layers so far cover it
	read   map[*scene.Picture][]bool // for each texel
}

func newTally(size image.Point) *tally {
	return &tally{canvas: image.Rectangle{Max: size}, hidden: make([]bool, size.X*size.Y), read: map[*scene.Picture][]bool{}}
}

func (t *tally) layers(f *scene.Frame) {
	for _, l := range slices.Backward(f.Layers) {
		t.layer(&l)
	}
}

func (t *tally) add(count, whole, packed int) {
	t.Whole += int64(count) * int64(whole)
	t.Packed += int64(count) * int64(packed)
}

func (t *tally) layer(l *scene.Layer) {
	if l.Fog != nil && l.Fog.Depth != nil {
		t.add(len(t.hidden), texelBytes, maskBytes)
	}
	if l.Picture == nil {
		return
	}
	const placementBytes = int(unsafe.Sizeof(scene.Placement{}))
	t.add(len(l.Placements), placementBytes, placementBytes)

	size := l.Picture.Size()
	if t.read[l.Picture] == nil {
		t.read[l.Picture] = make([]bool, size.X*size.Y)
	}
	// Under so many sprites, a thousandth is left of all that they can hide.
	enough := 12*len(t.hidden)/(size.X*size.Y) + 1
	for _, p := range l.Placements[max(len(l.Placements)-enough, 0):] {
		t.place(l, image.Pt(int(p.At.X/scene.Pixel), int(p.At.Y/scene.Pixel)))
	}
}

// place ignores turns, since what turns here is small and hides nothing.
func (t *tally) place(l *scene.Layer, at image.Point) {
	box, read := l.Picture.Bounds().Add(at).Intersect(t.canvas), t.read[l.Picture]
	solid := l.Blend == scene.Over && l.Fade == 0 && l.Mask == nil
	for y := box.Min.Y; y < box.Max.Y; y++ {
		texels := l.Picture.Row(y - at.Y)
		hidden, seen := t.hidden[y*t.canvas.Dx():], read[(y-at.Y)*len(texels):]
		for x := box.Min.X; x < box.Max.X; x++ {
			if hidden[x] {
				continue
			}
			u := x - at.X
			texel := texels[u]
			if l.Key != nil && pixel.KeyMatches(texel, l.Key.Color, l.Key.Tolerance) ||
				l.AndMask != nil && pixel.Untouched(l.AndMask.Row(y - at.Y)[u], texel) {
				texel.A = 0
			}
			hidden[x] = solid && texel.A == 255
			if !seen[u] {
				seen[u] = true
				t.texel(l, texel.A)
			}
		}
	}
}

func (t *tally) texel(l *scene.Layer, alpha uint8) {
	switch alpha {
	case 0:
		t.add(1, texelBytes, 0)
	case 255:
		t.add(1, texelBytes, opaqueBytes)
	default:
		t.add(1, texelBytes, texelBytes)
	}
	if l.AndMask != nil {
		t.add(1, texelBytes, 0)
	}
	if l.Mask != nil {
		t.add(1, texelBytes, maskBytes)
	}
}
