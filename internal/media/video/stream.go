package video

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"example.com/glview/scene"
)

// A Stream describes video that can be read only once, as from a pipe. Its frames
// are decoded to just what those of a [Clip] would be.
type Stream struct {
	Size  image.Point // upright and in square pixels
	Alpha bool
	Rate  Ratio  // frames a second, as it states them; the frames may be uneven
	Sound *Sound // the main one, with no times; nil if it has none

	index  int
	layout layout
}

// ErrTooLittle means that ffprobe must see more of a stream to describe it.
var ErrTooLittle = errors.New("no picture in it can be decoded")

// StreamQuestions returns ffprobe's options for the report that [NewStream] takes.
func StreamQuestions() []string {
	return []string{"-show_streams", "-show_pixel_formats", "-show_entries", "format=format_name", "-of", "json=compact=1"}
}

// NewStream reads ffprobe's report.
func NewStream(text []byte) (*Stream, error) {
	file := &report{}
	if err := json.Unmarshal(text, file); err != nil {
		return nil, fmt.Errorf("reading ffprobe's report: %w", err)
	}
	switch track := file.main("video"); {
	case track == nil && file.main("audio") != nil:
		return nil, errors.New("it holds sound but no video; save it to a file, and play that")
	case track == nil, track.PixelFormat == "", track.Width == 0:
		return nil, ErrTooLittle
	}
	return newStream(file)
}

func newStream(file *report) (*Stream, error) {
	track := file.main("video")
	l, err := newLayout(file, track, aperture{image.Rectangle{Max: track.size()}, track.PixelShape})
	if err != nil {
		return nil, err
	}
	s := &Stream{Size: l.window.Size(), Alpha: l.alpha, Rate: track.statedRate(), index: track.Index, layout: l}
	if heard := file.main("audio"); heard != nil && heard.SampleFormat != "" && heard.Channels > 0 {
		s.Sound = new(heard.sound(nil))
	}
	return s, nil
}

// statedRate passes over a rate that is only the clock's, and undoes the rounding of a usual one.
func (s *stream) statedRate() Ratio {
	const most = 1000
	rates := []Ratio{s.AverageRate, s.BaseRate, {30, 1}}
	rate := rates[slices.IndexFunc(rates, func(r Ratio) bool { return r.positive() && r.Float() < most })]
	whole := int64(math.Round(rate.Float()))
	for _, usual := range []Ratio{{whole, 1}, {whole * 1000, 1001}} {
		if math.Abs(usual.Float()/rate.Float()-1) < 1e-4 {
			rate = usual
		}
	}
	return rate.reduced()
}

// streamFilters are ready for a change of size. Deinterlacing holds a frame back,
// so only a stream that starts interlaced gets it.
func streamFilters(resize resizer, fields, finish string) string {
	s := resize.stream
	filters := []string{resize.never()}
	if resize.padded() == s.size() {
		filters[0] = resize.to(s.Width)
	}
	if (s.interlaced() || s.Codec == "dvvideo") && min(s.Width, s.Height) >= minInterlaced {
		filters = append(filters, fields)
	}
	return strings.Join(append(filters, finish), ",")
}

// Decoding returns ffmpeg's options for the input, and those that make its output raw frames.
func (s *Stream) Decoding() (in, out []string) {
	in = slices.Concat([]string{"-noautorotate", "-reinit_filter", "0", "-flags", "+bitexact", "-idct", "simple"}, s.layout.options)
	return in, []string{"-map", fmt.Sprint("0:", s.index), "-filter_threads", "1", "-vf", s.layout.forStream, "-c:v", "rawvideo", "-threads", "1"}
}

// Format returns what the numbers in its frames mean, if they are YUV.
func (s *Stream) Format() scene.YUVFormat { return s.layout.yuv }

// FrameBytes returns the length of a raw frame.
func (s *Stream) FrameBytes() int { return s.layout.frameBytes() }

// Adopt makes a picture that shares a raw frame's bytes.
func (s *Stream) Adopt(frame []byte) (*scene.Picture, error) { return s.layout.adopt(frame) }
