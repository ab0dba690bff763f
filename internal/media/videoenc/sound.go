package videoenc

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/glview/internal/media/ffmpeg"
	"example.com/glview/timeline"
)

// Sound is as much of a scene's sound as goes into one file.
type Sound struct {
	timeline.Sound
	cut bool
}

// SoundBetween returns what is heard of s from start to end, timed from start, or nil.
func SoundBetween(s timeline.Sound, start, end float64) *Sound {
	first, last := max(s.At, start), min(s.At+s.Length, end)
	if last-first < slack {
		return nil
	}
	cut := last-first < s.Length-1e-3
	s.From, s.Length, s.At = s.From+(first-s.At), last-first, first-start
	return &Sound{s, cut}
}

// args returns the options that read the sound, and those that write it. Any
// that write come after the user's, and so must not undo them.
func (s *Sound) args(f format, user Args) (in, out Args) {
	if s == nil || slices.Contains(user, "-an") {
		return nil, nil
	}
	out = Args{"-map", fmt.Sprint("1:", s.Stream)}
	codec, filter := user.value("-c:a", "-codec:a", "-acodec"), user.value("-af", "-filter:a")
	unchanged := codec+filter+user.value("-b:a", "-ab", "-q:a", "-ar", "-ac") == "" && slices.Contains(f.copiesSounds, s.Codec)
	if s.isWholeTrack() && (unchanged || codec == "copy") {
		return slices.Concat(Args{"-itsoffset", seconds(-s.Lead)}, ffmpeg.Input(s.Path)), append(out, "-c:a", "copy")
	}
	in = slices.Concat(Args{"-t", seconds(s.Length)}, ffmpeg.Input(s.Path))
	// Unless it seeks, ffmpeg counts a broadcast stream's time from the sound's own start.
	if from := s.From + s.Lead; from > slack || s.FileStart > 0 {
		in = slices.Concat(Args{"-ss", seconds(max(from, 1e-6))}, in)
	}
	if codec == "" || codec == "copy" { // packets cannot be cut to the sample
		out = append(out, f.sound[:2]...)
		if user.value("-b:a", "-ab", "-q:a") == "" {
			out = append(out, f.sound[2:]...)
		}
	}
	// Silence fills any gap before the sound, as players may ignore a late start.
	return in, append(out, "-af", fmt.Sprintf("aresample=async=1:first_pts=0,adelay=%f:all=1,%s", 1000*s.At, cmp.Or(filter, "anull")))
}

func seconds(t float64) string { return fmt.Sprintf("%f", t) }

// isWholeTrack reports whether the sound is the whole of a track, unmoved.
func (s *Sound) isWholeTrack() bool {
	const overhang = 0.1 // sound often starts before the first frame, and outlasts the last
	return !s.cut && s.From < slack && s.At < slack && s.FileStart < overhang && s.Lead < overhang && s.FileLength > 0 && s.FileLength < s.Length+overhang
}
