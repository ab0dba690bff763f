package imagefile

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"time"

	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// noEntry is an index that no palette has.
const noEntry = -1

func decodeGIF(data []byte) (*Image, error) {
	// Some programs leave out the closing byte.
	if _, end := countGIFFrames(data); end == len(data) {
		data = append(slices.Clip(data), ';')
	}
	file, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	frames := playGIF(file, noEntry)
	img := &Image{Picture: frames[0].Picture}
	if len(frames) > 1 {
		img.Frames, img.animation = frames, file
	} else {
		img.Paletted = padded(file.Image[0], img.Picture.Bounds())
	}
	return img, nil
}

// padded gives indices to the margin round a GIF's only frame. It is clear, so
// no key changes it and any index will do.
func padded(part *image.Paletted, whole image.Rectangle) *image.Paletted {
	if part.Rect == whole {
		return part
	}
	img := image.NewPaletted(whole, part.Palette)
	for y := range part.Rect.Dy() {
		copy(img.Pix[img.PixOffset(part.Rect.Min.X, part.Rect.Min.Y+y):], part.Pix[y*part.Stride:][:part.Rect.Dx()])
	}
	return img
}

// FramesWithout returns the frames of an animation with one palette entry made
// clear, and the number of entries in its largest palette. Frames are laid over
// one another, which keeps colours but not indices, so they are played anew.
func (img *Image) FramesWithout(index int) (frames []Frame, entries int) {
	if img.animation == nil {
		return nil, 0
	}
	for _, part := range img.animation.Image {
		entries = max(entries, len(part.Palette))
	}
	return playGIF(img.animation, index), entries
}

// playGIF plays a GIF as browsers do: on a clear canvas, whatever background
// colour the file names.
func playGIF(file *gif.GIF, clearEntry int) []Frame {
	size := image.Pt(file.Config.Width, file.Config.Height)
	frames := make([]Frame, len(file.Image))
	_, canvas := raster.New(size)
	for i, part := range file.Image {
		img, shown := raster.New(size)
		copy(shown.Pix, canvas.Pix)
		paste(shown.Sub(part.Rect), part, clearEntry)
		frames[i] = Frame{Picture: scene.Adopt(img), Delay: gifDelay(file.Delay[i])}

		switch under := canvas.Sub(part.Rect); file.Disposal[i] {
		case gif.DisposalPrevious: // the canvas never saw this frame
		case gif.DisposalBackground:
			for y := range under.Size.Y {
				clear(under.Row(y))
			}
		default:
			copy(canvas.Pix, shown.Pix)
		}
	}
	return frames
}

// paste copies the pixels of part that are not transparent. Those of clearEntry
// replace what lies under them too, but with nothing.
func paste(dst raster.Grid, part *image.Paletted, clearEntry int) {
	var palette [256]color.NRGBA
	for i, c := range part.Palette {
		palette[i] = color.NRGBAModel.Convert(c).(color.NRGBA)
	}
	for y := range dst.Size.Y {
		row := dst.Row(y)
		for x, index := range part.Pix[y*part.Stride:][:len(row)] {
			if c := palette[index]; c.A != 0 {
				if int(index) == clearEntry {
					c.A = 0
				}
				row[x] = c
			}
		}
	}
}

// gifDelay gives delays of 0 and 1 the tenth of a second that browsers do, and
// that the authors of such files therefore saw.
func gifDelay(hundredths int) time.Duration {
	if hundredths < 2 {
		hundredths = 10
	}
	return time.Duration(hundredths) * 10 * time.Millisecond
}

// measureGIF sets no least length: a frame may be any part of the picture.
func measureGIF(data []byte) (claim, error) {
	c, err := claimOf(gif.DecodeConfig, data)
	if err != nil {
		return c, err
	}
	c.frames, _ = countGIFFrames(data)
	c.extraBits = 8*c.frames + 40 // the frames' indices, and the canvas
	return c, nil
}

// countGIFFrames walks the file without decoding, and says where it stopped. It
// leaves damage for the decoder to describe.
func countGIFFrames(data []byte) (frames, at int) {
	const screenFlags, headerSize, frameFlags = 10, 13, 9
	paletteSize := func(flags byte) int { return int(flags>>7) * 6 << (flags & 7) }

	at = headerSize + paletteSize(data[screenFlags])
	for at+frameFlags < len(data) && (data[at] == ',' || data[at] == '!') {
		if data[at] == ',' {
			frames++
			at += frameFlags + paletteSize(data[at+frameFlags])
		}
		at += 2
		for at < len(data) && data[at] != 0 {
			at += 1 + int(data[at])
		}
		at++
	}
	return frames, at
}
