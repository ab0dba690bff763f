package scenefile

import (
	"bytes"
	"image/color"
	"image/gif"
	"slices"
	"time"

	"example.com/glview/imagefile"
	"example.com/glview/timeline"
)

// gifClip cuts every frame of an animated GIF.
func (b *builder) gifClip(source *request, c cutter) (memoryClip, error) {
	frames := source.image.Frames
	if c.key.value.by == byIndex {
		if err := c.checkIndexTolerance(); err != nil {
			return nil, err
		}
		data, err := source.file.read(b.demos, maxDataBytes)
		if err != nil {
			return nil, c.image.errorf("%w", err)
		}
		restated := *c.settings
		restated.key.value.by = byColour
		if frames, restated.key.value.colour, err = c.markEntry(data); err != nil {
			return nil, err
		}
		c.settings = &restated
	}
	clip := make(memoryClip, len(frames))
	for i, f := range frames {
		var err error
		if clip[i], err = c.cut(&imagefile.Image{Picture: f.Picture}, b.derived); err != nil {
			return nil, err
		}
	}
	return clip, nil
}

// markEntry plays a GIF with the key's palette entry in a colour that no other
// has. Frames are laid over one another, which keeps colours but not indices.
func (c cutter) markEntry(data []byte) (frames []imagefile.Frame, mark color.NRGBA, err error) {
	animation, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		return nil, mark, c.image.errorf("%w", err)
	}
	index, entries, unused := c.key.value.index, 0, unusedColour(animation)
	for _, part := range animation.Image {
		entries = max(entries, len(part.Palette))
		if index < len(part.Palette) && part.Palette[index] != (color.RGBA{}) {
			part.Palette = slices.Clone(part.Palette)
			part.Palette[index] = unused
		}
	}
	if index >= entries {
		return nil, mark, c.noSuchEntry(entries)
	}
	var marked bytes.Buffer
	if err := gif.EncodeAll(&marked, animation); err != nil {
		return nil, mark, c.image.errorf("%w", err)
	}
	img, err := imagefile.Decode(marked.Bytes(), imagefile.ReadOptions{})
	if err != nil {
		return nil, mark, c.image.errorf("%w", err)
	}
	return img.Frames, color.NRGBA(unused), nil
}

// unusedColour always finds one: the most frames that a GIF may have hold
// fewer palette entries than there are colours.
func unusedColour(animation *gif.GIF) color.RGBA {
	used := map[color.Color]bool{}
	for _, part := range animation.Image {
		for _, c := range part.Palette {
			used[c] = true
		}
	}
	for n := 1; ; n++ {
		if c := (color.RGBA{R: uint8(n >> 16), G: uint8(n >> 8), B: uint8(n), A: 255}); !used[c] {
			return c
		}
	}
}

func frameEnds(frames []imagefile.Frame) []float64 {
	ends := make([]float64, len(frames))
	var elapsed time.Duration
	for i, f := range frames {
		elapsed += f.Delay
		ends[i] = float64(elapsed) / float64(time.Second)
	}
	return ends
}

// A memoryClip is a clip that is all decoded, and so its own reader.
type memoryClip []timeline.Still

func (c memoryClip) Len() int                               { return len(c) }
func (c memoryClip) Open() timeline.ClipReader              { return c }
func (c memoryClip) Read(index int) (timeline.Still, error) { return c[index], nil }
func (c memoryClip) Close()                                 {}
