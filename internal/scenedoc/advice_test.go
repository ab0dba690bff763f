package scenedoc

import (
	"image"
	"strings"
	"testing"
)

func TestAdvicePointsTheRightWay(t *testing.T) {
	enterFixtures(t)
	for _, name := range []string{"song.mp3", "brand.otf", "logo.svg", "Photo.JPG"} {
		write(t, name, "not a picture")
	}
	for input, want := range map[string]string{
		"{text: Hi, background: black}":   "background: this key does nothing here; put a colour behind the words with `box`",
		"{text: Hi, size: 40}":            "size the letters with `font_size`",
		"{text: Hi, start: 1}":            "say when it starts with `from`",
		"{image: a.png, speed: 2}":        "`rate`",
		"{image: a.png, margin: 2}":       "`inset`",
		"{image: a.png, text: Hi}":        "a layer is one thing",
		"{audio: song.mp3, fade: 1}":      "volume: {0: 0, 1: 1}",
		"{video: a.mp4}":                  "with `image`",
		"{image: a.png, mint: 1}":         "the keys here are",
		"{image: a.png, tnit: red}":       `did you mean "tint"?`,
		"{image: a.png, blend: mutliply}": `did you mean "multiply"?`,
		"{color: whte}":                   `did you mean "white"?`,
		"{text: Hi, font_size: 40px}":     "leave out the unit: 40",
		"{image: a.png, opacity: '0,5'}":  "write a decimal point: 0.5",
		"{image=a.png}":                   "in place of =",
		"{text: Hello, world}":            "ends it at a comma",
		"{text: Item #1}":                 `text: "Item #1"`,
		"{text: Note: this}":              `text: "Note: this"`,
		"{text: ${name}}":                 `needs quotes round it: "${name}"`,
		"{text: @ada}":                    "start with @",
		"{text: !Wow there}":              "reads !Wow as a tag",
		`{image: "C:\Users\a.png"}`:       "use single quotes",
		"{image: song.mp3}":               "play it with `audio`",
		"brand.otf":                       "this is a font",
		"logo.svg":                        "export it as a PNG",
		"photo.jpeg":                      `did you mean "Photo.JPG"?`,
		"{image: ~/a.png}":                "only a shell knows ~",
	} {
		if _, err := Load([]string{input}, Options{Size: image.Pt(9, 9)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", input, err, want)
		}
	}
}

func TestNoWildGuesses(t *testing.T) {
	for written, wrong := range map[string]string{"font": "fit", "speed": "sheet", "tint": "text", "zoom": "loop", "date": "rate", "x": "at"} {
		if got := nearest(written, []string{wrong}); got != "" {
			t.Errorf("%s was taken for %s", written, got)
		}
	}
}

func TestSoundLinesAreNoSlips(t *testing.T) {
	for _, line := range []string{
		`- text: Time 10:30`, `- text: *title`, `- {text: *title, at: top}`, `  text: Hi, at: center}`, `- text: "a: b #1 \t\u00e9"`,
		`- text: Dear [${name}]`, `- {text: "${name}", at: [1, 2]}`, `- text: Hi # note: this`, `- image: 'C:\Users\a.png'`,
	} {
		if err := (&document{text: []byte(line)}).findSlip(1, 1); err != nil {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func TestClockTimes(t *testing.T) {
	for text, want := range map[string]float64{"1:30": 90, "0:01.5": 1.5, "01:02:03": 3723, "90:00": 5400, "2:5": -1, "1:60": -1, "1:2:3:04": -1, ":30": -1} {
		if got, ok := parseTime(text); ok != (want >= 0) || ok && got != want {
			t.Errorf("%s is %g (%t), want %g", text, got, ok, want)
		}
	}
}
