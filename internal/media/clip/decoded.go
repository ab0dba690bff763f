package clip

import (
	"errors"
	"fmt"
	"image"
	"sync"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// decoded is a file's content, and the pictures made from it. It gives layers
// that show the same pixels the same Picture, so that a renderer prepares it once.
type decoded struct {
	*imagefile.Image
	fullSize image.Point // of which the picture may be a reduction

	mu      sync.Mutex
	crops   map[cropKey]*scene.Picture
	mattes  map[image.Rectangle]*scene.Picture // parts of it as a mask
	indexed map[int][]imagefile.Frame          // by the palette entry that is clear
}

// A cropKey identifies a part of a picture.
type cropKey struct {
	whole *scene.Picture
	part  image.Rectangle
}

// picture returns nil if d is nil.
func (d *decoded) picture() *scene.Picture {
	if d == nil {
		return nil
	}
	return d.Picture
}

// crop returns a part of one of d's pictures or, if d is nil, of any picture.
func (d *decoded) crop(whole *scene.Picture, part image.Rectangle) *scene.Picture {
	if part == whole.Bounds() {
		return whole
	}
	if d == nil {
		return whole.Crop(part)
	}
	return d.cropOnce(cropKey{whole, part}, func() *scene.Picture { return whole.Crop(part) })
}

func (d *decoded) cropOnce(key cropKey, crop func() *scene.Picture) *scene.Picture {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.crops == nil {
		d.crops = map[cropKey]*scene.Picture{}
	}
	if d.crops[key] == nil {
		d.crops[key] = crop()
	}
	return d.crops[key]
}

// reducedPart returns what a crop of the full picture keeps of one that is halved so many times.
func (d *decoded) reducedPart(cut Cut, halvings int) (timeline.Still, error) {
	part, err := cut.Part(d.fullSize)
	still := timeline.Still{Picture: d.Picture, FullSize: part.Size()}
	if err != nil || part.Size() == d.fullSize {
		return still, err
	}
	origin, _ := d.Picture.Spare()
	reduced := func(p image.Point) scene.Point {
		step := scene.Pixel >> halvings
		return scene.Point{X: origin.X + scene.Coord(p.X)*step, Y: origin.Y + scene.Coord(p.Y)*step}
	}
	still.Picture = d.cropOnce(cropKey{d.Picture, part}, func() *scene.Picture { return d.Picture.CropBetween(reduced(part.Min), reduced(part.Max)) })
	return still, nil
}

// Why a picture cannot be keyed by a palette entry.
var (
	ErrNoPalette   = errors.New("the picture has no palette")
	ErrNoRoomToKey = errors.New("keying by index")
)

// A PaletteError means that a key is past the end of a palette.
type PaletteError struct{ Entries int }

func (e *PaletteError) Error() string {
	return fmt.Sprintf("the palette has only %d entries", e.Entries)
}

// frames returns the file's one picture or all those of its animation, with a
// palette entry made clear if the key asks for that.
func (d *decoded) frames(key Key) ([]imagefile.Frame, error) {
	switch {
	case key.By == ByIndex:
		return d.without(key.Index)
	case d.Frames != nil:
		return d.Frames, nil
	}
	return []imagefile.Frame{{Picture: d.Picture}}, nil
}

func (d *decoded) without(index int) ([]imagefile.Frame, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if frames := d.indexed[index]; frames != nil {
		return frames, nil
	}
	if err := memory.Check(d.Picture.Bytes() * max(len(d.Frames), 1)); err != nil {
		return nil, fmt.Errorf("%w %w", ErrNoRoomToKey, err)
	}
	var frames []imagefile.Frame
	entries := 0
	if d.Frames != nil {
		frames, entries = d.FramesWithout(index)
	} else if d.Paletted != nil {
		frames, entries = []imagefile.Frame{{Picture: d.stillWithout(index)}}, len(d.Paletted.Palette)
	}
	switch {
	case entries == 0:
		return nil, ErrNoPalette
	case index >= entries:
		return nil, &PaletteError{entries}
	case d.indexed == nil:
		d.indexed = map[int][]imagefile.Frame{}
	}
	d.indexed[index] = frames
	return frames, nil
}

func (d *decoded) stillWithout(index int) *scene.Picture {
	img, pixels := raster.New(d.Picture.Size())
	for y := range pixels.Size.Y {
		row := pixels.Row(y)
		copy(row, d.Picture.Row(y))
		for x, entry := range d.Paletted.Pix[y*d.Paletted.Stride:][:len(row)] {
			if int(entry) == index {
				row[x].A = 0
			}
		}
	}
	return scene.Adopt(img)
}
