package scenedoc

import (
	"cmp"
	"slices"
	"sort"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/video"
	"example.com/glview/timeline"
)

// A period is a span of time, in seconds.
type period struct{ from, to float64 }

func periodType() valueType[period] {
	return valueType[period]{"[from, to] in seconds, the earlier first", listOf(timeType().shape, 2, 2), func(n *yaml.Node) (period, bool) {
		times := items(n, ", ")
		if len(times) != 2 {
			return period{}, false
		}
		from, okFrom := parseTime(times[0])
		to, okTo := parseTime(times[1])
		return period{from, to}, okFrom && okTo && from < to
	}}
}

// An excerpt is a run of a video's frames.
type excerpt struct {
	video *video.Clip
	first int
	start float64   // in the video
	ends  []float64 // of each frame, after start
}

// excerptOf applies `trim`. Even frames are cut between two; uneven ones may be
// long, so they are cut at the very time.
func (s *settings) excerptOf(v *video.Clip) (excerpt, error) {
	trim := cmp.Or(s.trim.value, period{0, v.Duration()})
	if trim.to = min(trim.to, v.Duration()); trim.from >= trim.to {
		return excerpt{}, s.trim.errorf("%s lasts only %.3f seconds; start before that", s.image.value, v.Duration())
	}
	if !v.Steady {
		const near = 1e-6
		ends := v.Ends()
		first := min(sort.SearchFloat64s(ends, trim.from+near), v.Len()-1)
		ends = ends[first : max(sort.SearchFloat64s(ends, trim.to-near), first)+1]
		for i, end := range ends {
			ends[i] = min(end, trim.to) - trim.from
		}
		return excerpt{v, first, trim.from, ends}, nil
	}
	nearest := func(time float64) int { return int(exact.Round(exact.Mul(time, v.Rate.Float()))) }
	first := min(nearest(trim.from), v.Len()-1)
	return excerpt{v, first, v.Time(first), v.Ends()[:max(nearest(trim.to)-first, 1)]}, nil
}

// keepsOwnPace reports whether the layer's pictures come when their file says.
func (s *settings) keepsOwnPace() bool { return !s.rate.given() && !s.cell.given() }

// playingVideos lists the layers that play a video, in order of their claim to
// the scene's frame times and sound.
func (b *builder) playingVideos(parts []part) []*settings {
	var chosen, others []*settings
	for _, p := range parts {
		for _, s := range p.layers {
			switch {
			case !s.image.given() || b.byKey[&s.image].video == nil || !s.keepsOwnPace():
			case s.sound.value:
				chosen = append(chosen, s)
			default:
				others = append(others, s)
			}
		}
	}
	return slices.Concat(chosen, others)
}

// checkVideoKeys refuses the keys that do nothing on what the layer shows.
func (s *settings) checkVideoKeys(source *request) error {
	if e := cmp.Or(s.trim.entry, s.sound.entry); e != nil && source.video == nil {
		return e.errorf("%s is not a video; remove this key", s.image.value)
	}
	if s.sound.given() && !s.keepsOwnPace() {
		return s.sound.errorf("a video with a `rate` or `cell` is silent; remove one of them")
	}
	return nil
}

// setSound gives the scene the sound of the first video that has any to be heard.
func (b *builder) setSound(result *timeline.Scene, videos []*settings) {
	end := result.Time(result.Frames())
	for _, s := range videos {
		source := b.byKey[&s.image]
		clip := b.derived.videos[cutter{s, b.picture(&s.mask), b.picture(&s.andMask)}.cutKey(source)]
		length := min(clip.ends[len(clip.ends)-1], min(cmp.Or(s.until.value, end), end)-s.from.value)
		if muted := s.sound.given() && !s.sound.value; source.video.Sounds != nil && !muted && length > 0 {
			v := source.video
			result.Sound = &timeline.Sound{
				Path: v.Path, From: clip.start, Length: length, At: s.from.value,
				Stream: v.Sounds[0].Stream, Codec: v.Sounds[0].Codec, FileStart: v.FileStart, FileLength: v.FileLength, Lead: v.Start - v.FileStart,
			}
			return
		}
	}
}

// paceOf returns a video layer's frame rate, and the layer if its frames are uneven.
func (b *builder) paceOf(s *settings) (fps float64, uneven *settings) {
	lead := b.byKey[&s.image].video
	if !lead.Steady {
		uneven = s
	}
	return lead.Rate.Float(), uneven
}

// followUneven gives a scene the frame times of an uneven video, if there is
// one, and keeps the layers that show one file a frame in step with them.
func followUneven(result *timeline.Scene, uneven *settings, layer int, perFrame []int) error {
	if uneven == nil {
		return nil
	}
	if err := result.Follow(layer); err != nil {
		return uneven.image.errorf("%w", err)
	}
	for _, layer := range perFrame {
		result.KeepStep(layer)
	}
	return nil
}
