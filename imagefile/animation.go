package imagefile

import (
	"cmp"
	"image"
	"time"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// An animation is what GIF, PNG and WebP have in common: patches that are laid
// in turn on a canvas. As in browsers it starts clear, whatever background
// colour the file names.
type animation struct {
	size    image.Point
	patches []patch
	plays   int
}

type patch struct {
	area     image.Rectangle // within the canvas
	delay    time.Duration
	replaces bool // its alpha takes the place of the canvas's
	disposal disposal

	decode func() (image.Image, error) // gives a picture of the area's size
}

// A disposal is what becomes of a patch once it has been shown. They are numbered as in PNG.
type disposal uint8

const (
	keep disposal = iota
	wipe
	undo
)

// noEntry is an index that no palette has.
const noEntry = -1

// measure sets no least length: a patch may be any part of the picture.
func (a *animation) measure() claim {
	const canvasBits, patchBits = 32, 96
	return claim{size: a.size, frames: len(a.patches), extraBits: canvasBits + patchBits}
}

func (a *animation) image() (*Image, error) {
	frames, entries, err := a.play(noEntry)
	if err != nil {
		return nil, err
	}
	img := imageOfFrames(frames, a.plays)
	if entries > 0 && img.Frames != nil {
		img.indexed = a
	}
	return img, nil
}

func imageOfFrames(frames []Frame, plays int) *Image {
	if len(frames) == 1 {
		return &Image{Picture: frames[0].Picture}
	}
	return &Image{Picture: frames[0].Picture, Frames: frames, Plays: plays}
}

// FramesWithout returns the frames of an animation with one palette entry made
// clear, and the number of entries in its largest palette. Frames are laid over
// one another, which keeps colours but not indices, so they are played anew.
func (img *Image) FramesWithout(index int) (frames []Frame, entries int) {
	if img.indexed == nil {
		return nil, 0
	}
	frames, entries, _ = img.indexed.play(index) // it has played once already
	return img.stored.correctFrames(frames), entries
}

// play returns whole frames, and the number of entries in the largest palette.
func (a *animation) play(clearEntry int) (frames []Frame, entries int, err error) {
	frames = make([]Frame, len(a.patches))
	decoded, errs := make([]image.Image, len(frames)), make([]error, len(frames))
	_, canvas := raster.New(a.size)
	for i, p := range a.patches {
		const ahead = 8
		if i%ahead == 0 {
			parallel.Each(min(ahead, len(frames)-i), func(n int) { decoded[i+n], errs[i+n] = a.patches[i+n].decode() })
		}
		if errs[i] != nil {
			return nil, 0, errs[i]
		}
		img, shown := raster.New(a.size)
		if i > 0 {
			copy(shown.Pix, canvas.Pix)
		}
		if indices, ok := decoded[i].(*image.Paletted); ok {
			entries = max(entries, len(indices.Palette))
		}
		p.paste(shown, decoded[i], clearEntry)
		decoded[i] = nil
		frames[i] = Frame{Picture: scene.Adopt(img), Delay: shownDelay(p.delay)}
		if i+1 < len(frames) {
			p.dispose(canvas, shown)
		}
	}
	return frames, entries, nil
}

// shownDelay gives delays of up to a hundredth of a second the tenth that
// browsers do, and that the authors of such files therefore saw.
func shownDelay(delay time.Duration) time.Duration {
	if delay <= tooBrief {
		delay = 0
	}
	return cmp.Or(delay, 100*time.Millisecond)
}

const tooBrief = 10 * time.Millisecond
