package video

import (
	"slices"
)

// A pipeline is ffmpeg's filters from a decoded frame to the clip's layout.
//
// Nothing short of decoding a whole clip tells whether it turns interlaced or
// changes size midway, and being ready for that costs a copy of every frame. So
// a pipeline may stop at a frame that it is not made for, and leave it to the
// next. Two that both take a frame give the same bytes for it.
type pipeline struct {
	filters           string
	stopsIfInterlaced bool
	deinterlaces      bool // a run must then start a frame early
}

const (
	scalerFlags = "flags=bicubic+accurate_rnd+bitexact:sws_dither=none"

	// refuse, as a width, makes the scaler fail, and log refused.
	refuse  = "0/0"
	refused = "Error when evaluating the expression"
)

// newPipelines returns a stream's pipelines. fields is its deinterlacer, and
// finish the filters for a progressive frame of the stream's own size.
func newPipelines(resize resizer, fields, finish string) []pipeline {
	s := resize.stream
	plain := pipeline{filters: resize.never() + "," + finish}
	// Padding damages the edge of a frame that ends in part of a chroma sample.
	padsExactly := resize.padded() == s.size()

	switch {
	case min(s.Width, s.Height) < minInterlaced:
	case padsExactly:
		plain.stopsIfInterlaced = true
		general := pipeline{filters: resize.to(s.Width) + "," + fields + "," + finish, deinterlaces: true}
		// DV says so only in its frames.
		if s.interlaced() || s.Codec == "dvvideo" {
			return []pipeline{general}
		}
		return []pipeline{plain, general}
	case s.interlaced():
		plain = pipeline{filters: resize.never() + "," + fields + "," + finish, deinterlaces: true}
	}
	return []pipeline{plain, {filters: resize.to(refuse) + "," + finish}}
}

// minInterlaced is the least side whose chroma the deinterlacer accepts.
const minInterlaced = 12

func (s *stream) interlaced() bool {
	return slices.Contains([]string{"tt", "tb", "bb", "bt"}, s.FieldOrder)
}

// deinterlacer makes one frame of each pair of fields. It is yadif because that
// depends on a frame's two neighbours alone: bwdif also treats the first
// interlaced frame of a run differently.
func deinterlacer(file *report, s *stream) string {
	// Broadcasts mix progressive frames in, and these codecs mark which is which.
	// Matroska, though, keeps the word of footage that was re-encoded as if progressive.
	marksFrames := slices.Contains([]string{"h264", "mpeg2video", "mpeg4", "vc1", "dvvideo"}, s.Codec) && !file.isMatroska()
	switch {
	case marksFrames || !s.interlaced():
		return "yadif=deint=interlaced"
	case s.FieldOrder[0] == 't':
		return "yadif=parity=tff"
	}
	return "yadif=parity=bff"
}
