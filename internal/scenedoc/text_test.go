package scenedoc

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"example.com/glview/internal/check/compare"
)

var textCanvas = image.Rect(0, 0, 300, 200)

func textPicture(t *testing.T, inputs ...string) *image.NRGBA {
	t.Helper()
	return drawn(t, frameOf(t, Options{Size: textCanvas.Size()}, inputs...))
}

// inkOf returns the bounds of all that is not clear.
func inkOf(img *image.NRGBA) (ink image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if img.NRGBAAt(x, y).A != 0 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

const longText = `text: "Hubert Blaine Wolfe the Elder of Bergedorf", font_size: 24`

func TestTextThatWouldRunOffWraps(t *testing.T) {
	for _, keys := range []string{"at: [10, 10]", "at: center", "at: right", "at: [20, 170]", "at: bottom, scale: 1.5", "at: [5, 5], box: red, outline: 2"} {
		ink := inkOf(textPicture(t, "{"+longText+", "+keys+"}"))
		if ink.Dy() < 45 || ink.Min.X == 0 || ink.Max.Y == textCanvas.Max.Y {
			t.Errorf("with %s, the text covers %v", keys, ink)
		}
	}
}

func TestATitleThatSlidesInWrapsWhereItStops(t *testing.T) {
	want := textPicture(t, "{"+longText+", at: [10, 10]}")
	for _, layer := range []string{
		"{" + longText + ", at: {0: [-600, 10], 1: [10, 10]}}",
		"{" + longText + ", at: {0: [300, 10], 1: [10, 10], 4: [10, 10], 5: [-600, 10]}}",
		"{" + longText + ", at: [10, 10], scale: {0: 0, 1: 1}}",
		"{layers: [{" + longText + ", at: [10, 10]}], at: {0: [-600, 0], 1: [0, 0]}}",
	} {
		s, err := Load([]string{layer}, Options{Size: textCanvas.Size()})
		if err != nil {
			t.Fatal(err)
		}
		if d := compare.Pictures(want, drawn(t, frameAt(t, play(t, s), 30))); d != nil {
			t.Errorf("%s: %v", layer, d)
		}
	}
}

func TestTextThatIsMeantToRunOffDoesNot(t *testing.T) {
	for _, layer := range []string{
		"{" + longText + ", at: {0: [10, 10], 5: [-500, 10]}}",
		"{" + longText + ", at: {0: [10, 10], 5: [10, -500]}}",
		"{" + longText + ", at: {0: [10, 10], 1: [-500, 10]}}",
		"{" + longText + ", at: {0: [10, 150], 5: [10, 10]}}",
		"{" + longText + ", at: [-20, 10]}",
		"{" + longText + ", width: 1000}",
		"{layers: [{" + longText + "}], at: {0: [10, 10], 5: [-500, 10]}}",
	} {
		if ink := inkOf(textPicture(t, layer)); ink.Dy() > 30 || ink.Max.X < 290 {
			t.Errorf("%s covers %v", layer, ink)
		}
	}
}

func TestWidthHeightAndPaddingSizeTheBox(t *testing.T) {
	box := inkOf(textPicture(t, "{"+longText+", width: 50%, height: 40, box: red, padding: 3, at: top-right, inset: 10}"))
	if box.Min != image.Pt(140, 10) || box.Dx() != 150 || box.Dy() > 40 || box.Dy() < 30 {
		t.Errorf("the box covers %v", box)
	}
}

func TestTextLooksTheSameEitherWay(t *testing.T) {
	enterFixtures(t)
	write(t, "one.csv", "x,y\n0,0\n900,900\n")
	write(t, "sub/Mono.ttf", gomono.TTF)
	write(t, "sub/s.yaml", "layers: [{text: il, font: Mono.ttf}]")
	for a, b := range map[string]string{
		"{text: 'gH', font_size: 20, scale: 4}":                      "{text: 'gH', font_size: 80, at: [0, 0]}",
		"{text: gH, outline: 3, outline_color: '#0000', at: center}": "{text: gH, at: center}",
		"{text: gH, outline: 3, at: [9, 9], instances: one.csv}":     "{text: gH, outline: 3, at: [9, 9]}",
		"{text: gH, outline: 1, scale: 3, instances: one.csv}":       "{text: gH, outline: 1, scale: 3}",
		"{text: gH, outline: 3, box: red, opacity: 0.5}":             "{layers: [{text: gH, outline: 3, box: red}], opacity: 0.5}",
		"{text: gH, mask: {color: white}}":                           "{text: gH}",
		"sub/s.yaml":                                                 "{text: il, font: sub/Mono.ttf}",
	} {
		if d := compare.Pictures(textPicture(t, a), textPicture(t, b)); d != nil {
			t.Errorf("%s differs from %s: %v", a, b, d)
		}
	}
}

func TestTurnedAndEnlargedTextIsSharp(t *testing.T) {
	for _, keys := range []string{"scale: 8", "scale: 8, rotate: 30", "scale: [-8, 8]", "font_size: 160, rotate: 30"} {
		if !strings.Contains(keys, "font_size") {
			keys += ", font_size: 20"
		}
		img, soft := textPicture(t, "{text: H, at: center, "+keys+"}"), 0
		for alpha := range slices.Chunk(img.Pix, 4) {
			if alpha[3] != 0 && alpha[3] != 255 {
				soft++
			}
		}
		const perimeter = 600
		if soft > perimeter*3/2 || inkOf(img).Dy() < 110 {
			t.Errorf("with %s, %d pixels of %v are partly covered", keys, soft, inkOf(img))
		}
	}
}

func TestEffectsReachPastText(t *testing.T) {
	const h = "{text: '█', font_size: 40, at: center, "
	plain := inkOf(textPicture(t, h+"}"))
	if blurred := inkOf(textPicture(t, h+"blur: 4}")); !plain.Inset(-6).In(blurred) {
		t.Errorf("%v is blurred to %v", plain, blurred)
	}
	turned := inkOf(textPicture(t, h+"rotate: 90}"))
	if got := inkOf(textPicture(t, h+"rotate: 90, shadow: {blur: 0, offset: [20, 0]}}")); got != turned.Union(turned.Add(image.Pt(0, 20))) {
		t.Errorf("%v and its shadow, which turns with it, cover %v", turned, got)
	}
}

func TestLabelsTakeTheKeysOfText(t *testing.T) {
	enterFixtures(t)
	write(t, "l.csv", "x,y,label\n10,50,سلام 🟥\n")
	img := textPicture(t, "{color: '#0000', size: [2, 2], instances: l.csv, font_size: 30, box: blue}")
	box := inkOf(img)
	if img.NRGBAAt(box.Min.X, box.Min.Y) != (color.NRGBA{B: 255, A: 255}) || img.NRGBAAt(box.Min.X+30, 50).R < 200 {
		t.Errorf("%v is not a blue box with a red square on the left", box)
	}
}

func TestInstalledFontsAreNoted(t *testing.T) {
	enterFixtures(t)
	write(t, "l.csv", "x,y,label\n1,1,你好\n")
	for layer, want := range map[string]int{"{text: Việt سلام ✓}": 0, "{text: 你好 再见 🔥}": 2, "{color: red, instances: l.csv}": 1} {
		if notes := mustLoad(t, "a.png", layer).Notes; len(notes) != want {
			t.Errorf("%s has the notes %q", layer, notes)
		}
	}
}

func TestTextErrors(t *testing.T) {
	enterFixtures(t)
	write(t, "l.csv", "x,y,label\n1,1,a\U00050000\n")
	write(t, "odd.srt", "1\n00:00:01,000 --> 00:00:02,000\n\U00050000\n")
	for layer, want := range map[string]string{
		`{text: "\U00050000"}`:           "text: no font has the character U+50000",
		"{color: red, instances: l.csv}": "l.csv: in the label",
		"{subtitles: odd.srt}":           "odd.srt: line 2: no font has",
		"{subtitles: a.png}":             "subtitles: a.png: this is not",
		"{text: a, font: gone.otf}":      "font: gone.otf: there is no such file",
		"{text: a, font: ./a.png}":       "this is not a font",
		"{text: a, subtitles: odd.srt}":  "beside `subtitles`",
		"{text: a, outline_color: red}":  "without `outline`",
		"{image: a.png, outline: 2}":     "without `text`",
	} {
		if _, err := Load([]string{"a.png", layer}, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", layer, err, want)
		}
	}
}
