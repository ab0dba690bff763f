package imagefile

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"slices"
	"time"

	"example.com/glview/internal/raster"
	"example.com/glview/scene"
)

// The limits of an animated GIF. Every frame is kept whole, however little of
// it the file stores.
const (
	maxGIFFrames = 50_000
	maxGIFPixels = 500_000_000
)

// decodeGIF plays a GIF as browsers do: on a clear canvas, whatever background
// colour the file names.
func decodeGIF(data []byte) (*Image, error) {
	file, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	size := image.Pt(file.Config.Width, file.Config.Height)
	frames := make([]Frame, len(file.Image))
	_, canvas := raster.New(size)
	for i, part := range file.Image {
		img, shown := raster.New(size)
		copy(shown.Pix, canvas.Pix)
		paste(shown.Sub(part.Rect), raster.View(raster.Copy(part)))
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
	img := &Image{Picture: frames[0].Picture}
	if len(frames) > 1 {
		img.Frames = frames
	} else if file.Image[0].Rect == img.Picture.Bounds() {
		img.Paletted = file.Image[0]
	}
	return img, nil
}

// paste copies the pixels of src that are not clear.
func paste(dst, src raster.Grid) {
	for y := range dst.Size.Y {
		row := dst.Row(y)
		for x, c := range src.Row(y) {
			if c.A != 0 {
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

// vetGIF refuses a file that would unpack past the limits, by counting its
// frames without decoding any. It supplies the closing byte that some programs
// leave out, and leaves other damage for the decoder to describe.
func vetGIF(data []byte, size image.Point) ([]byte, error) {
	const screenFlags, headerSize, frameFlags = 10, 13, 9
	paletteSize := func(flags byte) int { return int(flags>>7) * 6 << (flags & 7) }

	frames, at := 0, headerSize+paletteSize(data[screenFlags])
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
	if frames > maxGIFFrames || frames*size.X*size.Y > maxGIFPixels {
		return nil, fmt.Errorf("%d frames of %d×%d are over the limit of %d frames or %d megapixels in all; shorten or shrink the GIF",
			frames, size.X, size.Y, maxGIFFrames, maxGIFPixels/1_000_000)
	}
	if at == len(data) {
		return append(slices.Clip(data), ';'), nil
	}
	return data, nil
}
