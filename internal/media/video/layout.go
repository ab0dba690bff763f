package video

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"example.com/glview/scene"
)

// A layout is the form in which frames come down the pipe, and how to get ffmpeg
// to send it. For the usual clip, the filters pass frames through untouched.
type layout struct {
	size  image.Point
	alpha bool
	rgba  bool
	yuv   scene.YUVFormat

	codec, decoder string // decoder is "" for ffmpeg's choice
	filters        string
}

func newLayout(s *stream, formats []pixelFormat) (layout, error) {
	i := slices.IndexFunc(formats, func(f pixelFormat) bool { return f.Name == s.PixelFormat })
	if s.Width > 0 {
		if err := scene.CheckSize(image.Pt(s.Width, s.Height)); err != nil {
			return layout{}, err
		}
	}
	if i < 0 || s.Width == 0 {
		return layout{}, fmt.Errorf("ffmpeg cannot decode its video (%q); the file may be damaged", s.Codec)
	}
	stored, square, turn := formats[i], squareSize(s), orientationOf(s)
	if err := scene.CheckSize(square); err != nil {
		return layout{}, err
	}
	l := layout{size: turn.size(square), alpha: stored.Flags.Alpha != 0, codec: s.Codec}
	// ffmpeg's own decoders for these leave the alpha out.
	if decoder := map[string]string{"vp8": "libvpx", "vp9": "libvpx-vp9"}[s.Codec]; decoder != "" && s.Tags.AlphaMode == "1" {
		l.alpha, l.decoder = true, decoder
	}
	l.rgba = stored.Flags.RGB != 0 || stored.Flags.Palette != 0 || stored.Components < 3
	conversion := ",format=rgba"
	if !l.rgba {
		conversion = l.choosePlanes(s, stored, square, turn)
	}
	l.filters = fmt.Sprintf("scale=%d:%d:flags=bicubic+accurate_rnd+bitexact:sws_dither=none%s,%s", square.X, square.Y, conversion, turn.filter())
	return l, nil
}

// squareSize stretches the width to make pixels square, and keeps it even.
func squareSize(s *stream) image.Point {
	if shape := s.PixelShape; shape.positive() && shape.Num != shape.Den {
		return image.Pt(2*int(math.Round(shape.times(int64(s.Width))/2)), s.Height)
	}
	return image.Pt(s.Width, s.Height)
}

// Where a chroma sample lies, in 256ths of a pixel from the first that it serves.
const (
	onFirst  = 0
	between  = 128
	onSecond = 256
)

// choosePlanes sets l.yuv, and returns the scaler's options that deliver it.
func (l *layout) choosePlanes(s *stream, stored pixelFormat, square image.Point, turn orientation) string {
	f := scene.YUVFormat{
		Matrix:    matrixOf(s),
		FullRange: s.Range == "pc" || strings.HasPrefix(s.PixelFormat, "yuvj"),
		HalfX:     stored.ShiftX > 0,
		HalfY:     stored.ShiftX > 0 && stored.ShiftY > 0,
	}
	from := chromaSite(s.Chroma, f.FullRange)
	from.X, from.Y = from.X*(1<<stored.ShiftX-1), from.Y*(1<<stored.ShiftY-1)
	to := image.Pt(min(from.X, between), min(from.Y, between))

	// Halved chroma survives mirroring only if it is symmetrical, and a swap
	// only if both axes are halved. Otherwise the scaler fills it in first.
	reverseX, reverseY := turn.reverses()
	if f.HalfX && reverseX && (to.X != between || square.X%2 != 0) ||
		f.HalfY && reverseY && (to.Y != between || square.Y%2 != 0) || turn.swap && !f.HalfY {
		f.HalfX, f.HalfY = false, false
	}
	name := "420p"
	switch {
	case !f.HalfX:
		name, to = "444p", image.Point{}
	case !f.HalfY:
		name, to.Y = "422p", onFirst
	}
	if l.alpha {
		name = "a" + name
	}
	upright := turn.size(to)
	f.CentredX, f.CentredY = upright.X == between, upright.Y == between
	l.yuv = f

	levels := "tv"
	if f.FullRange {
		levels = "pc"
	}
	return fmt.Sprintf(":in_range=%[1]s:out_range=%[1]s:in_h_chr_pos=%d:in_v_chr_pos=%d:out_h_chr_pos=%d:out_v_chr_pos=%d,format=yuv%s",
		levels, from.X, from.Y, to.X, to.Y, name)
}

func matrixOf(s *stream) scene.Matrix {
	switch s.Matrix {
	case "bt709", "smpte240m":
		return scene.BT709
	case "bt470bg", "smpte170m", "fcc":
		return scene.BT601
	case "bt2020nc", "bt2020c":
		return scene.BT2020
	}
	// As players guess: high definition has the newer matrix.
	if s.Width >= 1280 || s.Height > 576 {
		return scene.BT709
	}
	return scene.BT601
}

func chromaSite(location string, fullRange bool) image.Point {
	switch location {
	case "left":
		return image.Pt(onFirst, between)
	case "center":
		return image.Pt(between, between)
	case "topleft":
		return image.Pt(onFirst, onFirst)
	case "top":
		return image.Pt(between, onFirst)
	case "bottomleft":
		return image.Pt(onFirst, onSecond)
	case "bottom":
		return image.Pt(between, onSecond)
	}
	// Untagged, full range suggests JPEG's place, and limited range MPEG's.
	if fullRange {
		return image.Pt(between, between)
	}
	return image.Pt(onFirst, between)
}

// planeBytes returns the length of the luma or alpha plane, and of each chroma plane.
func (l *layout) planeBytes() (luma, chroma int) {
	size := l.yuv.ChromaSize(l.size)
	return l.size.X * l.size.Y, size.X * size.Y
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
		return scene.Adopt(&image.NRGBA{Pix: frame, Stride: 4 * l.size.X, Rect: image.Rectangle{Max: l.size}}), nil
	}
	luma, chroma := l.planeBytes()
	v := &scene.YUV{Size: l.size, Format: l.yuv, Y: frame[:luma], Cb: frame[luma:][:chroma], Cr: frame[luma+chroma:][:chroma]}
	if l.alpha {
		v.A = frame[luma+2*chroma:]
	}
	return scene.AdoptYUV(v)
}
