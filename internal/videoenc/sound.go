package videoenc

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"example.com/glview/internal/ffmpeg"
)

// Sound is a part of a file's main sound track. Times are in seconds.
type Sound struct {
	Path         string
	From, Length float64 // in the file, from its first frame
	At           float64 // in the output

	cut bool
}

// Between returns what is heard from start to end, timed from start, or nil.
func (s Sound) Between(start, end float64) *Sound {
	first, last := max(s.At, start), min(s.At+s.Length, end)
	if last-first < slack {
		return nil
	}
	return &Sound{Path: s.Path, From: s.From + (first - s.At), Length: last - first, At: first - start, cut: last-first < s.Length-1e-3}
}

// args returns the options that read the sound, and those that write it. Any
// that write come after the user's, and so must not undo them.
func (s *Sound) args(ctx context.Context, f format, user Args) (in, out Args, err error) {
	if s == nil || slices.Contains(user, "-an") {
		return nil, nil, nil
	}
	t, err := probe(ctx, s.Path)
	if err != nil || t.codec == "" {
		return nil, nil, err
	}
	out = Args{"-map", fmt.Sprint("1:", t.stream)}
	codec, filter := user.value("-c:a", "-codec:a", "-acodec"), user.value("-af", "-filter:a")
	unchanged := codec+filter+user.value("-b:a", "-ab", "-q:a", "-ar", "-ac") == "" && slices.Contains(f.copiesSounds, t.codec)
	if s.isAllOf(t) && (unchanged || codec == "copy") {
		return slices.Concat(Args{"-itsoffset", seconds(-t.lead)}, ffmpeg.Input(s.Path)), append(out, "-c:a", "copy"), nil
	}
	in = slices.Concat(Args{"-t", seconds(s.Length)}, ffmpeg.Input(s.Path))
	// Unless it seeks, ffmpeg counts a broadcast stream's time from the sound's own start.
	if from := s.From + t.lead; from > slack || t.start > 0 {
		in = slices.Concat(Args{"-ss", seconds(max(from, 1e-6))}, in)
	}
	if codec == "" || codec == "copy" { // packets cannot be cut to the sample
		out = append(out, f.sound[:2]...)
		if user.value("-b:a", "-ab", "-q:a") == "" {
			out = append(out, f.sound[2:]...)
		}
	}
	// Silence fills any gap before the sound, as players may ignore a late start.
	return in, append(out, "-af", fmt.Sprintf("aresample=async=1:first_pts=0,adelay=%f:all=1,%s", 1000*s.At, cmp.Or(filter, "anull"))), nil
}

func seconds(t float64) string { return fmt.Sprintf("%f", t) }

// isAllOf reports whether the sound is the whole of a track, unmoved.
func (s *Sound) isAllOf(t track) bool {
	const overhang = 0.1 // sound often starts before the first frame, and outlasts the last
	return !s.cut && s.From < slack && s.At < slack && t.start < overhang && t.lead < overhang && t.length > 0 && t.length < s.Length+overhang
}

// A track is what is known of a file's main sound track.
type track struct {
	stream        int
	codec         string
	start, length float64 // of the file
	lead          float64 // from the file's start to its first frame
}

func probe(ctx context.Context, path string) (t track, err error) {
	text, err := ffmpeg.FFprobe.Output(ctx, slices.Concat(Args{
		"-of", "json", "-show_entries", "stream=index,codec_type,codec_name,start_time:stream_disposition=default:format=start_time,duration",
	}, ffmpeg.Input(path))...)
	type part struct {
		Index       int
		Disposition struct{ Default int }
		Kind        string  `json:"codec_type"`
		Codec       string  `json:"codec_name"`
		Start       float64 `json:"start_time,string"`
		Duration    float64 `json:"duration,string"`
	}
	var file struct {
		Streams []part
		Format  part
	}
	if err = cmp.Or(err, json.Unmarshal(text, &file)); err != nil {
		return t, fmt.Errorf("the sound of %s: %w", path, err)
	}
	t.start, t.length = file.Format.Start, file.Format.Duration
	slices.SortStableFunc(file.Streams, func(a, b part) int { return b.Disposition.Default - a.Disposition.Default })
	for _, stream := range slices.Backward(file.Streams) { // so that the one a player would choose comes last
		switch stream.Kind {
		case "audio":
			t.stream, t.codec = stream.Index, stream.Codec
		case "video":
			t.lead = stream.Start - t.start
		}
	}
	return t, nil
}
