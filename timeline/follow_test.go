package timeline

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// A blankClip has so many pictures, none of which is read.
type blankClip int

func (c blankClip) Len() int       { return int(c) }
func (blankClip) Open() ClipReader { return nil }

// unevenVideo has frames that last from least to most seconds.
func unevenVideo(dice *rand.Rand, frames int, least, most float64) Layer {
	l := Layer{Clip: blankClip(frames), Paced: true, Once: true}
	for end := 0.0; len(l.CellEnds) < frames; {
		end += least + (most-least)*dice.Float64()
		l.CellEnds = append(l.CellEnds, end)
	}
	return l
}

func TestAFadeAddsNoFramesToAPhonesClip(t *testing.T) {
	clip := unevenVideo(rand.New(rand.NewPCG(1, 1)), 100, 0.028, 0.033)
	s := Scene{Layers: []Layer{clip, {From: 0.5, Opacity: Track[Number]{{Time: 1}, {Time: 2, Value: 1}}}}}
	if err := s.Follow(); err != nil || !slices.Equal(s.FrameEnds, clip.CellEnds) {
		t.Errorf("got %d frames, %v", s.Frames(), err)
	}
}

func TestVideosLoseNoFrames(t *testing.T) {
	for seed := range uint64(200) {
		dice := rand.New(rand.NewPCG(seed, 0))
		var s Scene
		for range 3 {
			l := unevenVideo(dice, 40, 0.008, 0.01+0.1*dice.Float64())
			l.From = float64(dice.IntN(8)) / 4
			s.Layers = append(s.Layers, l)
		}
		if err := s.Follow(); err != nil {
			t.Fatal(err)
		}
		for i := range s.Layers {
			l, next := &s.Layers[i], 0
			for n := range s.Frames() {
				if length := s.Time(n+1) - s.Time(n); length < 0.001 && n+1 < s.Frames() {
					t.Fatalf("seed %d: frame %d lasts %g seconds", seed, n, length)
				}
				if s.Time(n) >= l.From && l.poseAt(s.Time(n)) == next {
					next++
				}
			}
			if next < l.Poses() {
				t.Fatalf("seed %d: frame %d of video %d never shows", seed, next, i)
			}
		}
	}
}

func TestTooManyUnevenFramesAreRefused(t *testing.T) {
	loop := Layer{Clip: blankClip(2), Paced: true, CellEnds: []float64{0.01, 0.03}}
	once := loop
	once.Once = true
	for _, l := range []Layer{loop, once} {
		if s := (Scene{Duration: 1e6, Layers: []Layer{l}}); s.Follow() == nil {
			t.Errorf("%d frames were listed", s.Frames())
		}
	}
}
