package scenedoc

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestAudioLayers(t *testing.T) {
	enterFixtures(t)
	film(t, "tune.wav", "sine=d=2")
	for input, want := range map[string]int{
		"{audio: tune.wav, from: 1, trim: [0.5, 9]}": 75,
		"tune.wav":                      60,
		"{audio: tune.wav, until: 1}":   30,
		"{audio: tune.wav, loop: true}": 60,
		"{layers: [{audio: tune.wav, loop: true}, {color: red, from: 1}]}": 31,
	} {
		s := mustLoad(t, "a.png", input)
		if cues, _ := s.Cues(); s.Frames() != want || len(cues) != 1 {
			t.Errorf("%s has %d frames and %d cues, want %d and 1", input, s.Frames(), len(cues), want)
		}
		if !slices.Equal(drawn(t, frameAt(t, play(t, s), 0)).Pix, drawn(t, frameAt(t, play(t, mustLoad(t, "a.png")), 0)).Pix) {
			t.Errorf("%s changes the picture", input)
		}
	}
	for input, want := range map[string]string{
		"{audio: absent.mp3}":             "audio: absent.mp3: there is no such file",
		"{audio: a.png}":                  "a.png: it holds no sound",
		"{audio: tune.wav, trim: [2, 3]}": "lasts only 2.000 seconds",
		"{audio: tune.wav, opacity: 0.5}": "does nothing on an audio layer",
		"{audio: tune.wav, volume: -1}":   "a factor from 0 to 100",
		"{image: a.png, volume: 1}":       "a.png is not a video",
	} {
		if _, err := Load([]string{"a.png", input}, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", input, err)
		}
	}
}

func TestAnAudioLayerCanBeEditedAndSaved(t *testing.T) {
	enterFixtures(t)
	film(t, "tune.wav", "sine=d=2")
	stack, err := Open([]string{"a.png", "{audio: tune.wav}"}, Options{})
	if err != nil || !slices.Contains(stack.Files(), "tune.wav") {
		t.Fatalf("the sound is not among the inputs, or %v", err)
	}
	d, err := stack.Draft(nil)
	if err != nil {
		t.Fatal(err)
	}
	info := d.Layers(0)[1]
	if info.Name != "tune.wav" || !slices.ContainsFunc(info.Settings(), func(s Setting) bool { return s.Key == "volume" && s.Value == 1.0 }) {
		t.Errorf("got %+v", info)
	}
	t.Setenv("PATH", "") // an edit probes nothing again
	if d, err = d.Set(1, "volume", 0.5, 0); err != nil {
		t.Fatal(err)
	}
	if saved, err := d.Export("sub/s.yaml"); err != nil || !strings.Contains(string(saved.Text), "../tune.wav") {
		t.Errorf("got %s, %v", saved, err)
	}
}

func TestADissolveFadesSoundUnlessThereIsAVolume(t *testing.T) {
	enterFixtures(t)
	film(t, "v.mp4", "color=s=16x16:d=0.2[out0];sine=d=0.2[out1]")
	for keys, want := range map[string]float64{
		"opacity: 0":                           1,
		"opacity: {0: 0, 0.4: 0.5}":            0.25,
		"opacity: {0: 0, 0.4: 1}, volume: 80%": 0.8,
	} {
		if cues, _ := mustLoad(t, "{image: v.mp4, "+keys+"}").Cues(); math.Abs(cues[0].Gain(0.1)-want) > 1e-9 {
			t.Errorf("with %s the gain is %g, want %g", keys, cues[0].Gain(0.1), want)
		}
	}
}

func TestAClipShownTwiceInStepIsHeardOnce(t *testing.T) {
	enterFixtures(t)
	film(t, "v.mp4", "color=s=16x16:r=10:d=2[out0];sine=d=2[out1]")
	for keys, want := range map[string]struct {
		cues        int
		early, late float64
	}{
		"opacity: 0":                        {1, 1, 1},
		"trim: [1, 2], from: 1, volume: 3":  {1, 1, 3},
		"volume: 20%":                       {1, 1, 1},
		"from: 0.5":                         {2, 1, 1},
		"trim: [1, 2], from: 0, volume: 30": {2, 1, 1},
	} {
		cues, _ := mustLoad(t, "{layers: [{image: v.mp4}, {image: v.mp4, "+keys+"}]}").Cues()
		if len(cues) != want.cues || cues[0].Gain(0.5) != want.early || cues[0].Gain(1.5) != want.late {
			t.Errorf("with %s there are %d cues, the first at %g and then %g", keys, len(cues), cues[0].Gain(0.5), cues[0].Gain(1.5))
		}
	}
	cues, _ := mustLoad(t, "{layers: [{image: v.mp4, trim: [0, 1]}, {image: v.mp4, trim: [0.5, 1.5], from: 0.5}]}").Cues()
	if c := cues[0]; len(cues) != 1 || math.Abs(c.Length-1.5) > 1e-9 || math.Abs(c.Until-1.5) > 1e-9 || !c.AtOwnLevel() {
		t.Errorf("two overlapping cuts gave %d cues, the first %g s long", len(cues), c.Length)
	}
}
