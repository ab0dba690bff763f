package clip

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"

	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A Key says which pixels of a picture to make clear. The zero Key says none.
type Key struct {
	By     KeyMethod
	Colour color.NRGBA
	Corner image.Point // 0 or 1 along each side
	Index  int
}

// A KeyMethod is a way to choose those pixels.
type KeyMethod uint8

// The methods.
const (
	ByColour KeyMethod = iota
	ByCorner
	ByIndex
	ByScreen // which a [Screen] does, and a Cut leaves alone
)

// of returns the key to draw a picture with, or nil.
func (k Key) of(whole *scene.Picture) *scene.Key {
	if k.By == ByCorner {
		last := whole.Size().Sub(image.Pt(1, 1))
		k.Colour = whole.Row(k.Corner.Y * last.Y)[k.Corner.X*last.X]
	}
	// What is clear already needs no key. The colour stored under it is often
	// black, and keying that would eat a sprite's outline.
	if k.Colour == (color.NRGBA{}) || k.By == ByCorner && k.Colour.A == 0 {
		return nil
	}
	return &scene.Key{Color: k.Colour}
}

// A Cut is what is done to each picture of a clip.
type Cut struct {
	Key           Key
	Crop          image.Rectangle // zero for the whole
	Mask, AndMask Image
	NoInverting   bool // refuse a picture that has an AND mask of its own
}

// A CropError means that a crop reaches outside a picture.
type CropError struct{ Size image.Point }

func (e *CropError) Error() string {
	return fmt.Sprintf("the crop is not within the picture's %d×%d", e.Size.X, e.Size.Y)
}

// ErrInverts is the refusal that [Cut.NoInverting] asks for.
var ErrInverts = errors.New("the picture has pixels that invert what is under them")

// Part returns what is kept of a picture of some size.
func (c Cut) Part(size image.Point) (image.Rectangle, error) {
	whole := image.Rectangle{Max: size}
	if !c.Crop.In(whole) {
		return whole, &CropError{size}
	}
	return cmp.Or(c.Crop, whole), nil
}

// A cutter is a Cut with its masks decoded.
type cutter struct {
	Cut
	mask, andMask *decoded
}

// load decodes the masks, and other images beside them.
func (c Cut) load(others ...Image) (cutter, []*decoded, error) {
	all, err := loadAll(append(others, c.Mask, c.AndMask)...)
	n := len(others)
	return cutter{c, all[n], all[n+1]}, all[:n], err
}

// cut applies the key, crop and masks to one of a file's pictures or, if from is
// nil, to a frame of video.
func (c cutter) cut(whole *scene.Picture, from *decoded) (timeline.Still, error) {
	size := whole.Size()
	part, err := c.Part(size)
	if err != nil {
		return timeline.Still{}, err
	}
	still := timeline.Still{Picture: from.crop(whole, part), Key: c.Key.of(whole), Mask: c.mask.picture(), AndMask: c.andMask.picture()}
	if still.AndMask != nil && still.AndMask.Size() == size {
		still.AndMask = c.andMask.crop(still.AndMask, part)
	}
	if from != nil && from.AndMask != nil && c.andMask == nil {
		if c.NoInverting {
			return timeline.Still{}, ErrInverts
		}
		still.AndMask, still.Inverts = from.crop(from.AndMask, part), true
	}
	if still.Mask != nil && still.Mask.Size() == size {
		still.Mask = c.mask.maskPart(part)
	}
	return still, nil
}

// cutFrame cuts the picture of a file, or frame n of its animation.
func (c cutter) cutFrame(from *decoded, n int) (timeline.Still, error) {
	frames, err := from.frames(c.Key)
	if err != nil {
		return timeline.Still{}, err
	}
	return c.cut(frames[min(n, len(frames)-1)].Picture, from)
}
