// Package screen studies a shot taken before a green or blue screen, so that
// renderers can remove the screen with no settings.
//
// It finds the screen's colour and how its light varies, and how the camera
// mixed it with the subject. It does so once, in integers, and the result is the
// same on every machine.
package screen

import (
	"errors"
	"fmt"
	"image"
	"image/color"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/matte"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// ErrNoScreen means that nothing in the shot looks like a screen.
var ErrNoScreen = errors.New("no green or blue screen was found")

// Options help with a hard shot. The pictures are stretched to the shot's size,
// and the masks are read as [scene.Layer.Mask] is.
type Options struct {
	Color   *color.NRGBA   // of the screen, roughly
	Plate   *scene.Picture // the screen, photographed without the subject
	Garbage *scene.Picture // white is removed, whatever it shows
	HoldOut *scene.Picture // white is kept as it is

	// Still says that no other picture will be keyed with the result. The screen
	// far from the subject is then cleared outright, dust and all.
	Still bool
}

// A study is the analysis in progress.
type study struct {
	shot   *scene.Shot
	frames []*scene.Picture
	thumbs []*thumbnail
	bare   []*thumbnail // what the plate is fitted to: thumbs, or the photographed plate
	plate  grid[pixel.RGB]
}

// Find studies a still, or a few frames from across a clip.
func Find(frames []*scene.Picture, opts Options) (*scene.Shot, error) {
	if len(frames) == 0 {
		return nil, errors.New("there is no picture to find a screen in")
	}
	size := frames[0].Size()
	if err := scene.CheckSize(size); err != nil {
		return nil, err
	}
	s := &study{shot: new(scene.Shot)}
	for _, f := range frames {
		if f.Size() != size {
			return nil, errors.New("the frames differ in size")
		}
		rgb := resized(f, size)
		s.frames = append(s.frames, rgb)
		s.thumbs = append(s.thumbs, newThumbnail(rgb, size, opts.Garbage, opts.HoldOut))
	}
	s.bare = s.thumbs
	if opts.Plate != nil {
		s.bare = []*thumbnail{newThumbnail(opts.Plate, size, opts.Garbage)}
	}

	colour, err := findColour(s.bare, opts.Color)
	if err != nil {
		return nil, err
	}
	if !s.aim(colour) {
		return nil, fmt.Errorf("#%02x%02x%02x is not a screen's colour: it must be green, blue or near them", colour[0], colour[1], colour[2])
	}
	s.fitPlate(colour)
	plate := s.fullPlate(opts)
	s.shot.Plate = scene.Adopt(plate)
	s.shot.Linear = s.mixesLight()
	s.shot.Haze = s.haze()
	if opts.Still {
		s.clearEmpty(raster.View(plate))
	}
	return s.shot, nil
}

// keyer returns the formulas' constants for what is known so far.
func (s *study) keyer() *pixel.Keyer { return new(matte.NewKeyer(scene.ScreenKey{Shot: s.shot})) }

// A wedge is the hues that count as screen: those between two edges, along each
// of which one of the weights gives 0.
type wedge struct {
	left, right, spill [3]int8
	bias               int32 // the usual screens' wedges spare more of a subject
}

// aim chooses the wedge that has the screen's colour furthest from its edges.
func (s *study) aim(colour pixel.RGB) bool {
	best, chosen := int32(0), wedge{}
	for _, w := range []wedge{
		{[3]int8{-1, 1, 0}, [3]int8{0, 1, -1}, [3]int8{0, 1, 0}, 8},  // yellow to cyan
		{[3]int8{0, -1, 1}, [3]int8{-1, 0, 1}, [3]int8{0, 0, 1}, 8},  // cyan to magenta
		{[3]int8{-1, 2, -1}, [3]int8{1, 0, -1}, [3]int8{1, 1, 0}, 2}, // orange to green
		{[3]int8{-1, 0, 1}, [3]int8{-1, 1, 0}, [3]int8{0, 1, 1}, 2},  // green to blue
	} {
		s.shot.Left, s.shot.Right = w.left, w.right
		k := s.keyer()
		if margin := min(colour.Dot(k.Left), colour.Dot(k.Right)); margin >= 8 && margin*w.bias > best {
			best, chosen = margin*w.bias, w
		}
	}
	s.shot.Left, s.shot.Right, s.shot.Spill = chosen.left, chosen.right, chosen.spill
	s.shot.Color = color.NRGBA{R: uint8(colour[0]), G: uint8(colour[1]), B: uint8(colour[2]), A: 255}
	return best > 0
}

// tap returns a pixel, or beyond the edges the nearest one that there is.
func tap(p *scene.Picture, at image.Point) color.NRGBA {
	return p.Row(min(max(at.Y, 0), p.Size().Y-1))[min(max(at.X, 0), p.Size().X-1)]
}

func channelsAt(p *scene.Picture, at image.Point) pixel.RGB {
	return pixel.Channels(tap(p, at))
}
