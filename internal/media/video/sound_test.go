package video

import (
	"math"
	"testing"
)

// Encoders add samples before and after, which would be heard as a gap in a loop.
func TestASoundHasItsTrueLength(t *testing.T) {
	for _, name := range []string{"a.mp3", "a.opus"} {
		sounds, err := OpenSounds(encode(t, name, "-f lavfi -i sine=d=0.5"))
		if err != nil || math.Abs(sounds[0].End-sounds[0].Start-0.5) > 1e-4 || sounds[0].Gaps {
			t.Errorf("%s: got %+v, %v", name, sounds, err)
		}
	}
}

func TestATrackWithNoDecoderIsListedOnlyAlone(t *testing.T) {
	spatial := stream{Kind: "audio", TimeBase: Ratio{1, 10}}
	plain := spatial
	plain.Index, plain.soundStream = 1, soundStream{Channels: 2, SampleRate: 8000, SampleFormat: "fltp"}
	packets := []packet{{Stream: 0, PTS: new(int64(0)), Duration: 1}, {Stream: 1, PTS: new(int64(0)), Duration: 1}}
	for want, streams := range [][]stream{{spatial}, {spatial, plain}} {
		if got := (&report{Streams: streams, Packets: packets}).sounds(); len(got) != 1 || got[0].Stream != want {
			t.Errorf("got %+v, want stream %d alone", got, want)
		}
	}
}
