package sound

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/glview/timeline"
)

const rate = 8000

// wave writes a mono WAV file of floats, and returns all of it as a sound.
func wave(t *testing.T, seconds float64, at func(time float64) float64) *timeline.Sound {
	t.Helper()
	samples := make([]float32, int(seconds*rate))
	for i := range samples {
		samples[i] = float32(at(float64(i) / rate))
	}
	size := uint32(4 * len(samples))
	var file bytes.Buffer
	for _, field := range []any{
		[]byte("RIFF"), 36 + size, []byte("WAVEfmt "), uint32(16), []uint16{3, 1}, []uint32{rate, 4 * rate}, []uint16{4, 32},
		[]byte("data"), size, samples,
	} {
		if err := binary.Write(&file, binary.LittleEndian, field); err != nil {
			t.Fatal(err)
		}
	}
	path := filepath.Join(t.TempDir(), "it's [a];b.wav")
	if err := os.WriteFile(path, file.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	return &timeline.Sound{Path: path, Length: seconds, Tracks: []timeline.SoundTrack{{Codec: "pcm_f32le", Channels: 1, Rate: rate, End: seconds}}}
}

func steady(level float64) func(float64) float64 { return func(float64) float64 { return level } }

func mixed(t *testing.T, s *timeline.Scene, first int) []float32 {
	t.Helper()
	track := Tracks(s, first, s.Frames())[0]
	m := track.Mix(t.Context())
	defer m.Close()
	samples := make([]float32, track.Samples)
	if err := m.Read(samples); err != nil {
		t.Fatal(err)
	}
	return samples
}

func wantLevels(t *testing.T, samples []float32, levels map[float64]float64) {
	t.Helper()
	for time, want := range levels {
		if got := samples[int(time*rate)]; math.Abs(float64(got)-want) > 1e-4 {
			t.Errorf("at %g s the level is %g, want %g", time, got, want)
		}
	}
}

func TestSoundsAddAtTheirOwnLevels(t *testing.T) {
	a, b := wave(t, 2, steady(0.25)), wave(t, 2, steady(0.5))
	b.Volume = timeline.Track[timeline.Number]{{Time: 2, Value: 1}, {Time: 3, Value: 0}}
	s := &timeline.Scene{Layers: []timeline.Layer{{Sound: a}, {Sound: b, From: 1}}}
	wantLevels(t, mixed(t, s, 0), map[float64]float64{0: 0.25, 0.9999: 0.25, 1: 0.75, 1.9999: 0.75, 2: 0.5, 2.5: 0.25})
}

func TestALoudMixIsTurnedDownAndNotClipped(t *testing.T) {
	tone := func(time float64) float64 { return 0.8 * math.Sin(2*math.Pi*200*time) }
	a := wave(t, 2, tone)
	samples := mixed(t, &timeline.Scene{Layers: []timeline.Layer{{Sound: a}, {Sound: a, From: 0.5, Until: 1}}}, 0)
	for i, sample := range samples {
		want := tone(float64(i) / rate)
		switch time := float64(i) / rate; {
		case time >= 0.5 && time < 1:
			want *= ceiling / 0.8
		case time >= 0.49 && time < 1.2: // the gain is on its way
			want = min(max(float64(sample), -ceiling), ceiling)
		}
		if math.Abs(float64(sample)-want) > 1e-4 {
			t.Fatalf("sample %d is %g, want %g", i, sample, want)
		}
	}
}

func TestALoneSoundAtFullScaleIsLeftAlone(t *testing.T) {
	s := &timeline.Scene{Layers: []timeline.Layer{{Sound: wave(t, 1, steady(1))}}}
	if samples := mixed(t, s, 0); slices.Min(samples) != 1 {
		t.Errorf("it fell to %g", slices.Min(samples))
	}
}

// The level tells the place in the file. One loop is short enough to be decoded whole.
func TestLoopsAndRangesAreCutToTheSample(t *testing.T) {
	ramp := wave(t, 30, func(time float64) float64 { return time / 32 })
	for _, length := range []float64{0.30004, longestRecording + 1} {
		loop := *ramp
		loop.Skip, loop.Length, loop.Loop = 3, length, true
		s := &timeline.Scene{FPS: 10, Duration: 50, Layers: []timeline.Layer{{Sound: &loop, From: 1}}}
		whole := mixed(t, s, 0)
		for i, sample := range whole[rate:] {
			want := math.Mod(float64(i)+0.5, length*rate)
			if got := (32*float64(sample) - 3) * rate; math.Abs(got-want) > 1.1 {
				t.Fatalf("in a loop of %g s, sample %d is number %g, want %g", length, i, got, want)
			}
		}
		if !slices.Equal(mixed(t, s, 301), whole[301*rate/10:]) {
			t.Errorf("in a loop of %g s, a range differs from the whole", length)
		}
	}
}

func TestOnlyWhatPlaysIsOpen(t *testing.T) {
	short, long := wave(t, 0.1, steady(0.5)), wave(t, longestRecording+1, steady(0.25))
	s := &timeline.Scene{}
	for n := range 400 {
		s.Layers = append(s.Layers, timeline.Layer{Sound: short, From: float64(n) / 10})
	}
	s.Layers = append(s.Layers, timeline.Layer{Sound: long}, timeline.Layer{Sound: long, From: long.Length})
	m := Tracks(s, 0, s.Frames())[0].Mix(t.Context())
	defer m.Close()
	samples := make([]float32, rate/100)
	for range 4000 {
		if err := m.Read(samples); err != nil || len(m.voices) > 2 || m.decoders > 1 || samples[0] != 0.75 {
			t.Fatalf("%d voices and %d decoders give %g and the error %v", len(m.voices), m.decoders, samples[0], err)
		}
	}
}

func TestAnUnreadableFileIsNamed(t *testing.T) {
	gone := wave(t, 1, steady(0))
	gone.Path += ".gone"
	m := Tracks(&timeline.Scene{Layers: []timeline.Layer{{Sound: gone}}}, 0, 1)[0].Mix(t.Context())
	defer m.Close()
	if err := m.Read(make([]float32, 1)); err == nil || !strings.Contains(err.Error(), gone.Path) {
		t.Errorf("got %v", err)
	}
}

func TestWhenATrackCanBeCopied(t *testing.T) {
	for name, change := range map[string]func(*timeline.Scene, *timeline.Layer){
		"":        func(*timeline.Scene, *timeline.Layer) {},
		"moved":   func(_ *timeline.Scene, l *timeline.Layer) { l.From = 1 },
		"cut":     func(_ *timeline.Scene, l *timeline.Layer) { l.Until = 1 },
		"trimmed": func(_ *timeline.Scene, l *timeline.Layer) { l.Sound.Skip = 0.01 },
		"quieter": func(_ *timeline.Scene, l *timeline.Layer) { l.Sound.Volume = timeline.Fixed[timeline.Number](0.5) },
		"gapped":  func(_ *timeline.Scene, l *timeline.Layer) { l.Sound.Tracks[0].Gaps = true },
		"looped":  func(s *timeline.Scene, l *timeline.Layer) { l.Sound.Loop, s.Duration = true, 3 },
		"not lone": func(s *timeline.Scene, _ *timeline.Layer) {
			s.Layers = append(s.Layers, timeline.Layer{Sound: wave(t, 2, steady(0))})
		},
	} {
		s := &timeline.Scene{Layers: []timeline.Layer{{Sound: wave(t, 2, steady(0))}}}
		change(s, &s.Layers[0])
		if copied := Tracks(s, 0, s.Frames())[0].Original != nil; copied != (name == "") {
			t.Errorf("%q: copied is %v", name, copied)
		}
	}
}

func TestALiveMixStartsItsDecodersEarly(t *testing.T) {
	long, short := wave(t, longestRecording+1, func(time float64) float64 { return time / 64 }), wave(t, 0.3, steady(0.25))
	long.Loop, short.Loop = true, true
	s := &timeline.Scene{FPS: 10, Duration: 27, Layers: []timeline.Layer{{Sound: long, From: 3}, {Sound: short, From: 5}}}
	m := Tracks(s, 0, s.Frames())[0].MixLive(t.Context())
	defer m.Close()
	decodersAfter := map[int]int{2: 1, 10: 1, 23: 2, 25: 1} // seconds
	var all []float32
	for second := 1; second <= 27; second++ {
		samples := make([]float32, rate)
		if err := m.Read(samples); err != nil {
			t.Fatal(err)
		}
		if want, listed := decodersAfter[second]; listed && m.decoders != want {
			t.Errorf("after %d s there are %d decoders, want %d", second, m.decoders, want)
		}
		if second == 4 && m.voices[1].next.source == nil {
			t.Error("the short sound is not under way")
		}
		all = append(all, samples...)
	}
	if !slices.Equal(all, mixed(t, s, 0)) {
		t.Error("it differs from an ordinary mix")
	}
}
