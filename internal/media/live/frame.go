package live

import (
	"errors"
	"fmt"
	"io"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// spareFrames is how many wait to be filled again. New memory would have to be mapped and cleared.
const spareFrames = 2

// A frame is a picture and its time in seconds, from the source's first.
type frame struct {
	*pixels
	time  float64
	sound []float32 // all that came since the last frame
}

// pixels are shared by a frame and its repeats.
type pixels struct {
	picture *scene.Picture
	raw     []byte // the picture's memory; nil if that must not be used again
}

func (s *Source) readPixels(from io.Reader) (*pixels, error) {
	if s.showing.Load() == nil {
		const copies = 4 // as RGBA, for a frame and what is made of it
		if err := memory.Check(copies * 4 * s.Size.X * s.Size.Y); err != nil {
			return nil, fmt.Errorf("a stream of %d×%d %w; send it smaller", s.Size.X, s.Size.Y, err)
		}
	}
	var raw []byte
	select {
	case raw = <-s.spare:
	default:
		raw = raster.Alloc[byte](s.FrameBytes())
	}
	if _, err := io.ReadFull(from, raw); errors.Is(err, io.EOF) {
		return nil, io.ErrUnexpectedEOF
	} else if err != nil {
		return nil, err
	}
	picture, err := s.Adopt(raw)
	return &pixels{picture, raw}, err
}

// recycle lets a later frame take the memory of pixels that nothing will look at again.
func (s *Source) recycle(p *pixels) {
	if p.raw == nil {
		return
	}
	select {
	case s.spare <- p.raw:
	default:
	}
}
