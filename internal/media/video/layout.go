package video

import (
	"fmt"
	"image"
	"math"
	"slices"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// A layout is the form in which frames come down the pipe, and how to get ffmpeg
// to send it. For the usual clip, the filters pass frames through untouched.
type layout struct {
	size   image.Point
	window image.Rectangle // the part that shows
	alpha  bool
	rgba   bool
	yuv    scene.YUVFormat

	codec     string
	usual     bool       // H.264 in an MP4 or MOV, whose header says all that a decoder needs
	options   []string   // for the decoder
	pipelines []pipeline // in the order to try them
	forStream string     // the filters for what cannot be decoded twice
}

func newLayout(file *report, s *stream, crop aperture) (layout, error) {
	i := slices.IndexFunc(file.PixelFormats, func(f pixelFormat) bool { return f.Name == s.PixelFormat })
	if s.Width > 0 {
		if err := scene.CheckSize(s.size()); err != nil {
			return layout{}, err
		}
	}
	if i < 0 || s.Width == 0 {
		return layout{}, fmt.Errorf("ffmpeg cannot decode its video (%q); the file may be damaged", s.Codec)
	}
	if err := checkColour(s); err != nil {
		return layout{}, err
	}
	stored, turn := file.PixelFormats[i], orientationOf(s)
	cut := stored.wholeSamples(crop.rect).Intersect(image.Rectangle{Max: s.size()})
	square, window := squarePixels(cut, crop)
	if err := scene.CheckSize(square); err != nil {
		return layout{}, err
	}
	l := layout{size: turn.size(square), window: turn.rect(window, square), alpha: stored.Flags.Alpha != 0, codec: s.Codec}
	l.usual = s.Codec == "h264" && file.isQuickTime()
	// ffmpeg's own decoders for these leave the alpha out.
	if decoder := map[string]string{"vp8": "libvpx", "vp9": "libvpx-vp9"}[s.Codec]; decoder != "" && s.Tags.AlphaMode == "1" {
		l.alpha, l.options = true, []string{"-c:v", decoder}
	}
	if s.croppedByFFmpeg() {
		l.options = append(l.options, "-apply_cropping", "codec")
	}

	l.yuv = colourOf(s, stored)
	l.rgba = (stored.isRGB() || stored.Components < 3) && !l.yuv.ToneMapped()
	conversion := ",format=rgba"
	if !l.rgba {
		conversion = l.choosePlanes(s, stored, square, turn)
	}
	finish := fmt.Sprintf("scale=%d:%d:%s%s,%s", square.X, square.Y, scalerFlags, conversion, turn.filter())
	if cut.Size() != s.size() {
		finish = cropFilter(cut) + "," + finish
	}
	resize, fields := resizer{stream: s, stored: stored, alpha: l.alpha}, deinterlacer(file, s)
	l.pipelines, l.forStream = newPipelines(resize, fields, finish), streamFilters(resize, fields, finish)
	return l, nil
}

// squarePixels stretches the width of what ffmpeg cuts out, and keeps it even.
// It returns that size, and where the aperture then lies in it.
func squarePixels(cut image.Rectangle, crop aperture) (size image.Point, window image.Rectangle) {
	size, window = cut.Size(), crop.rect.Sub(cut.Min)
	if shape := crop.pixelShape; shape.positive() && shape.Num != shape.Den {
		stretch := func(width int) int { return 2 * int(math.Round(shape.times(int64(width))/2)) }
		size.X = stretch(size.X)
		width := stretch(window.Dx())
		window.Min.X = min(int(math.Round(shape.times(int64(window.Min.X)))), size.X-width)
		window.Max.X = window.Min.X + width
	}
	return size, window
}

// planeBytes returns the length of the luma or alpha plane, and of each chroma plane.
func (l *layout) planeBytes() (luma, chroma int) {
	size, sample := l.yuv.ChromaSize(l.size), l.yuv.SampleBytes()
	return l.size.X * l.size.Y * sample, size.X * size.Y * sample
}

func (l *layout) frameBytes() int {
	luma, chroma := l.planeBytes()
	switch {
	case l.rgba:
		return 4 * luma
	case l.alpha:
		return 2*luma + 2*chroma
	}
	return luma + 2*chroma
}

// adopt makes a picture that shares a frame's bytes.
func (l *layout) adopt(frame []byte) (*scene.Picture, error) {
	if l.rgba {
		return scene.Adopt(&image.NRGBA{Pix: frame, Stride: 4 * l.size.X, Rect: image.Rectangle{Max: l.size}}).Crop(l.window), nil
	}
	luma, chroma := l.planeBytes()
	v := &scene.YUV{Size: l.size, Format: l.yuv, Y: frame[:luma], Cb: frame[luma:][:chroma], Cr: frame[luma+chroma:][:chroma]}
	if l.alpha {
		v.A = frame[luma+2*chroma:]
		if l.yuv.Deep {
			v.A = narrow(v.A)
		}
	}
	picture, err := scene.AdoptYUV(v)
	if err != nil {
		return nil, err
	}
	return picture.Crop(l.window), nil
}

// narrow brings a plane from 10 bits to 8, in place.
func narrow(plane []byte) []byte {
	for i := range len(plane) / 2 {
		plane[i] = uint8(pixel.DeepSample(plane, i, true) >> 2)
	}
	return plane[:len(plane)/2]
}
