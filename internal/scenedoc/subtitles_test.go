package scenedoc

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"example.com/glview/internal/check/compare"
)

const twoCues = "1\n00:00:01,000 --> 00:00:03,000\nOne\n\n2\n00:00:02,000 --> 00:00:04,000\nTwo\n"

func TestSubtitlesShowOnTime(t *testing.T) {
	enterFixtures(t)
	write(t, "s.srt", twoCues)
	const look = "font_size: 20, outline: 2, align: center, at: bottom, inset: 10"
	for keys, seconds := range map[string][]string{
		"":               {"", "One", `One\nTwo`, "Two"},
		", from: 1":      {"", "", "One", `One\nTwo`, "Two"},
		", trim: [2, 3]": {`One\nTwo`},
	} {
		write(t, "s.yaml", "{size: [300, 200], fps: 10, layers: [{subtitles: s.srt, "+look+keys+"}]}")
		s := mustLoad(t, "s.yaml")
		p := play(t, s)
		if s.Frames() != 10*len(seconds) {
			t.Fatalf("with %q, there are %d frames", keys, s.Frames())
		}
		for i := range s.Frames() {
			n := i * 7 % s.Frames() // in any order
			want := image.NewNRGBA(textCanvas)
			if words := seconds[n/10]; words != "" {
				want = textPicture(t, `{text: "`+words+`", `+look+"}")
			}
			if d := compare.Pictures(want, drawn(t, frameAt(t, p, n))); d != nil {
				t.Fatalf("with %q, frame %d is not %q: %v", keys, n, seconds[n/10], d)
			}
		}
	}
}

func TestSubtitlesWrapCentredAtTheBottom(t *testing.T) {
	enterFixtures(t)
	write(t, "s.vtt", "WEBVTT\n\n00:00.000 --> 00:01.000\n"+strings.Repeat("many words ", 9))
	for _, input := range []string{"s.vtt", "{subtitles: s.vtt, box: red}", "{layers: [{subtitles: s.vtt}], opacity: 0.5}"} {
		ink := inkOf(textPicture(t, input))
		offCentre := ink.Min.X + ink.Max.X - textCanvas.Dx()
		if !ink.In(image.Rect(13, 130, 287, 192)) || ink.Dy() < 24 || ink.Max.Y < 185 || max(offCentre, -offCentre) > 3 {
			t.Errorf("%s covers %v", input, ink)
		}
	}
}

func TestSubtitlesDoNotLengthenAClip(t *testing.T) {
	enterFixtures(t)
	write(t, "s.srt", twoCues)
	film(t, "clip.mp4", "color=s=32x32:r=25:d=1")
	if frames := mustLoad(t, "clip.mp4", "s.srt").Frames(); frames != 25 {
		t.Errorf("there are %d frames", frames)
	}
}

func TestAFilmsSubtitlesAreDrawnOnlyWhenTheyChange(t *testing.T) {
	enterFixtures(t)
	var file strings.Builder
	for i := range 3600 {
		fmt.Fprintf(&file, "%d:%d:%d --> %[1]d:%[2]d:%[3]d,900\nLine %d\n\n", i/1800, i/30%60, i%30*2, i)
	}
	write(t, "film.srt", file.String())
	p := play(t, mustLoad(t, "big.png", "film.srt"))
	n := 3600 * 30
	first := frameAt(t, p, n).Layers[1].Picture
	allocations := testing.AllocsPerRun(20, func() {
		n++
		if f := frameAt(t, p, n); len(f.Layers) != 2 || f.Layers[1].Picture != first {
			t.Errorf("frame %d has another picture", n)
		}
	})
	if allocations > 1 {
		t.Errorf("a frame takes %v allocations", allocations)
	}
}

func TestSavingKeepsFontsAndSubtitlesInReach(t *testing.T) {
	enterFixtures(t)
	write(t, "s.srt", twoCues)
	write(t, "Mono.ttf", gomono.TTF)
	stack, err := Open([]string{"a.png", "{subtitles: s.srt, font: Mono.ttf}", "{text: a, font: serif}"}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	d, err := stack.Draft(nil)
	if err != nil {
		t.Fatal(err)
	}
	saved, err := d.Export("sub/s.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"../s.srt", "../Mono.ttf", "font: serif"} {
		if !strings.Contains(string(saved.Text), want) {
			t.Errorf("%q is not in %s", want, saved.Text)
		}
	}
}
