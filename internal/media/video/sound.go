package video

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"

	"example.com/glview/internal/media/ffmpeg"
	"example.com/glview/timeline"
)

// A Sound describes one of a file's sound tracks, on the clock that ffmpeg keeps with -copyts.
type Sound = timeline.SoundTrack

// soundStream is what ffprobe says of sound streams alone.
type soundStream struct {
	Channels      int
	ChannelLayout string   `json:"channel_layout"`
	SampleRate    int      `json:"sample_rate,string"`
	SampleFormat  string   `json:"sample_fmt"` // absent if ffmpeg has no decoder
	FirstSample   *float64 `json:"start_time,string"`
}

// soundPacket is what ffprobe says of sound packets alone.
type soundPacket struct {
	Extras []struct {
		Padding int64 `json:"discard_padding"` // samples at its end that only fill it up
	} `json:"side_data_list"`
}

// OpenSounds lists the sound tracks of a file that need hold no video, as
// [Clip.Sounds] does. There is at least one. Its errors start with path.
func OpenSounds(path string) ([]Sound, error) {
	sounds, err := openSounds(context.Background(), path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return sounds, nil
}

func openSounds(ctx context.Context, path string) ([]Sound, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, errors.New("there is no such file; check the name and the folder")
	case !info.Mode().IsRegular():
		return nil, errors.New("sound is read more than once, so it must be an ordinary file")
	}
	file, _, err := ask(ctx, path, "-select_streams", "a", "-show_streams",
		"-show_entries", "packet=stream_index,pts,duration:packet_side_data=discard_padding")
	if _, unread := errors.AsType[*ffmpeg.Error](err); err != nil && !unread {
		return nil, err
	}
	if err == nil {
		if sounds := file.sounds(); len(sounds) > 0 {
			return sounds, nil
		}
	}
	return nil, errors.New("it holds no sound that can be read; name a file such as an MP3, M4A, WAV, FLAC or Ogg")
}

// sounds lists the tracks, starting with the one that a player would choose. Those
// that ffmpeg cannot read are left out, unless that would pass them off as silence.
func (r *report) sounds() []Sound {
	var readable, others []Sound
	for _, s := range slices.SortedStableFunc(slices.Values(r.Streams), func(a, b stream) int {
		return cmp.Compare(b.Disposition.Default, a.Disposition.Default)
	}) {
		if s.Kind != "audio" {
			continue
		}
		switch sound := s.sound(r.Packets); {
		case sound.End <= sound.Start:
		case s.SampleFormat != "" && s.Channels > 0 && s.SampleRate > 0:
			readable = append(readable, sound)
		default:
			others = append(others, sound)
		}
	}
	if readable == nil && others != nil {
		return others[:1]
	}
	return readable
}

func (s *stream) sound(packets []packet) Sound {
	const usualChannels, usualRate = 2, 48_000
	sound := Sound{
		Stream: s.Index, Codec: s.Codec, Channels: cmp.Or(s.Channels, usualChannels), Rate: cmp.Or(s.SampleRate, usualRate),
		Speakers: s.ChannelLayout != "" && !regexp.MustCompile("unknown|ambisonic|UNK|USR").MatchString(s.ChannelLayout),
	}
	if s.Tags.Language != "und" {
		sound.Language = s.Tags.Language
	}
	measure(&sound, s, packets)
	return sound
}

// measure takes the track's times from its packets. The length that a file
// states is often missing or a guess.
func measure(s *Sound, track *stream, packets []packet) {
	const (
		leastGap     = 0.015 // seconds: more than rounding, and less than a usual packet
		leastRestart = 0.1
	)
	// MP4 stores a gap as a packet that lasts too long, which shows where all are of one size.
	oneSize := slices.Contains([]string{"aac", "mp3", "ac3", "eac3", "opus"}, track.Codec)
	var last *packet
	var start, length, usualLength, shift float64
	for i := range packets {
		p := &packets[i]
		if p.Stream != track.Index {
			continue
		}
		due := start + length
		if oneSize && usualLength > 0 && length > usualLength+leastGap {
			s.Gaps = true
		}
		usualLength, length = length, track.TimeBase.times(p.Duration)
		switch previous := start; {
		case p.PTS == nil:
			start = due
		case last == nil:
			start = track.TimeBase.times(*p.PTS)
			s.Start = start
		case track.TimeBase.times(*p.PTS)+shift < previous-leastRestart:
			start, shift, s.Restarts = due, due-track.TimeBase.times(*p.PTS), true
		default:
			start = track.TimeBase.times(*p.PTS) + shift
			if length == 0 { // some containers state none
				length = start - previous
			} else if math.Abs(start-due) > leastGap && track.Codec != "vorbis" { // whose packets overlap
				s.Gaps = true
			}
		}
		last = p
	}
	if last == nil {
		return
	}
	for _, extra := range last.Extras {
		if extra.Padding > 0 { // which some containers have taken off already
			length = min(length, max(usualLength, length)-float64(extra.Padding)/float64(s.Rate))
		}
	}
	if s.End = start + length; track.FirstSample != nil { // after what only primes the decoder
		s.Start = *track.FirstSample
	}
}
