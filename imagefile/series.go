package imagefile

import (
	"image"

	"example.com/glview/imagefile/internal/strips"
)

// A Series writes one picture after another. Where a PNG or a JPEG is much like
// the last, as cards from one template are, it encodes only what differs. Its
// zero value is ready, for one goroutine at a time.
type Series struct{ memory strips.Memory }

// Write gives the same file as [Write].
func (s *Series) Write(path string, img image.Image, opts Options) error {
	opts.memory = s.memory.Holds(img.Bounds().Size())
	return Write(path, img, opts)
}
