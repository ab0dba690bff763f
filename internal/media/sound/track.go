// Package sound mixes what a scene plays into the tracks of a video, or for a speaker.
//
// ffmpeg decodes each sound, only while it is heard. Placing, looping, fading
// and adding them is done here, so no command grows with the scene.
package sound

import (
	"cmp"
	"math"

	"example.com/glview/timeline"
)

// A Track is one of a video's sound tracks.
type Track struct {
	Language       string // empty if it is not known
	Channels, Rate int
	Samples        int64 // in each channel

	// Original, unless nil, has this very sound, and can be copied in place of a mix.
	Original *Original

	start float64 // in the scene
	parts []part  // earliest first
}

// An Original is a whole track of a file.
type Original struct {
	timeline.SoundTrack
	Path   string
	Origin float64 // the time on the file's clock at which the video starts
}

// A part is what one cue adds to a track.
type part struct {
	timeline.Cue
	programme programme
}

// Tracks returns the sound of a scene's frames from first up to end, or nil if
// the scene is silent. A clip's second track, such as another language, gives a
// second mix, in which the clips that have only one are heard too.
func Tracks(s *timeline.Scene, first, end int) []Track {
	cues, soundEnd := s.Cues()
	from, until := s.Time(first), s.Time(end)
	if end == s.Frames() {
		until = soundEnd
	}
	programmes, most := make([][]programme, len(cues)), 0
	for i, cue := range cues {
		programmes[i] = programmesOf(cue.Tracks)
		most = max(most, len(programmes[i]))
	}
	var tracks []Track
	for n := range most {
		t := Track{start: from}
		for i, cue := range cues {
			chosen := programmes[i][0]
			if n < len(programmes[i]) {
				chosen = programmes[i][n]
				t.Language = cmp.Or(t.Language, chosen[0].Language)
			}
			t.add(part{cue, chosen}, until)
		}
		t.Samples = t.samples(until) - t.samples(from)
		if len(t.parts) == 1 {
			t.Original = t.parts[0].original(from, until)
		}
		tracks = append(tracks, t)
	}
	return tracks
}

// Preview returns the first of [Tracks] from a frame until the scene's pictures end,
// in the form that a device takes. It is nil if the scene is silent.
func Preview(s *timeline.Scene, first, channels, rate int) *Track {
	tracks := Tracks(s, first, s.Frames())
	if tracks == nil {
		return nil
	}
	t := &Track{Channels: channels, Rate: rate, start: tracks[0].start, parts: tracks[0].parts}
	t.Samples = max(t.samples(s.Time(s.Frames()))-t.samples(t.start), 1)
	return t
}

// add has even a part that is out of range shape the track, so that the pieces
// of a scene can be joined.
func (t *Track) add(p part, until float64) {
	const usualRate = 48_000
	t.Channels = max(t.Channels, p.programme.channels())
	if rate := p.programme[0].Rate; t.Rate == 0 || t.Rate == rate {
		t.Rate = rate
	} else {
		t.Rate = usualRate
	}
	if p.From < until && p.Until > t.start {
		t.parts = append(t.parts, p)
	}
}

func (t *Track) samples(seconds float64) int64 { return int64(math.Round(seconds * float64(t.Rate))) }

// original returns the part's track if all of it plays from the start, untouched.
// One with gaps does not count, as many players would close them.
func (p part) original(from, until float64) *Original {
	const (
		slack   = 1e-6
		padding = 0.03 // the most that fills up a last packet
		lead    = 0.1  // sound often starts a little before the first frame
	)
	track, heard := p.programme[0], min(p.Until, until)-p.From
	unmoved := math.Abs(p.From-from) < slack && p.Skip < slack && (!p.Loop || heard < p.Length+slack)
	whole := track.Start > p.Origin-lead && track.End < p.Origin+heard+padding
	if !unmoved || !whole || !p.AtOwnLevel() || len(p.programme) > 1 || track.Gaps || track.Restarts {
		return nil
	}
	return &Original{track, p.Path, p.Origin}
}
