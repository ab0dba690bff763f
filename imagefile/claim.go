package imagefile

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"io"

	"example.com/glview/internal/base/memory"
	"example.com/glview/scene"
)

// A claim is what a file's header says, read before any pixels are allocated.
type claim struct {
	size       image.Point
	stored     orientation
	opaque     bool // surely
	frames     int  // of an animation; 0 for a still
	leastBytes int  // no shorter file could hold this picture
	extraBits  int  // for each pixel, what decoding takes beside the RGBA result

	maxHalvings, halvings int // that the format allows, and that are asked for
}

func (c claim) pixels() int { return c.size.X * c.size.Y }

func (c claim) decodedBytes() int { return 4 * c.pixels() * max(c.frames, 1) >> (2 * c.halvings) }

func (c claim) workingBytes() int { return c.pixels() * c.extraBits / 8 }

func (c claim) checkRoom(f format, bytes int) error {
	if err := memory.Check(bytes); err != nil {
		return fmt.Errorf("this %d×%d %s %w; shrink it, or allow more", c.size.X, c.size.Y, f.name, err)
	}
	return nil
}

// claimOf starts a claim with the size that a library finds.
func claimOf(config func(io.Reader) (image.Config, error), data []byte) (claim, error) {
	header, err := config(bytes.NewReader(data))
	return claim{size: image.Pt(header.Width, header.Height)}, err
}

// DecodedBytes returns how much memory the pictures of a file will take, from
// its headers alone. It refuses a file that is over the limits, or too short
// for the size that it claims.
func DecodedBytes(data []byte, opts ReadOptions) (int, error) {
	_, c, err := inspect(data, opts)
	return c.decodedBytes(), err
}

func inspect(data []byte, opts ReadOptions) (format, claim, error) {
	f, err := formatOfContent(data, opts.Name)
	if err != nil {
		return f, claim{}, err
	}
	c, err := guarded(f.measure, data)
	if err != nil {
		return f, claim{}, f.unreadable(err)
	}
	if err := scene.CheckSize(c.size); err != nil {
		return f, claim{}, err
	}
	if c.frames > maxFrames || c.frames*c.pixels() > maxAnimationPixels {
		return f, claim{}, fmt.Errorf("%d frames of %d×%d are over the limit of %d frames or %d megapixels in all; shorten or shrink the %s",
			c.frames, c.size.X, c.size.Y, maxFrames, maxAnimationPixels/1_000_000, f.name)
	}
	if len(data) < c.leastBytes {
		return f, claim{}, fmt.Errorf("this %s is cut short or damaged: its %d bytes cannot hold the %d×%d pixels that it claims",
			f.name, len(data), c.size.X, c.size.Y)
	}
	if f.orientation != nil {
		c.stored = f.orientation(data)
	}
	c.stored, c.halvings = cmp.Or(c.stored, upright), min(max(opts.Halvings, 0), c.maxHalvings)
	return f, c, nil
}

// The limits of an animation. Every frame is kept whole, however little of it
// the file stores.
const (
	maxFrames          = 50_000
	maxAnimationPixels = 500_000_000
)

// deflateRatio is the most that a byte of Deflate can unpack to.
const deflateRatio = 1032

// guarded turns a panic on a damaged file into an error.
func guarded[T any](parse func([]byte) (T, error), data []byte) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return parse(data)
}
