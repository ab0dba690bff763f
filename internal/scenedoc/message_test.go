package scenedoc

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// checkMessage wants an error of one line that starts with want.
func checkMessage(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "\n") {
		t.Errorf("\n got %v\nwant %s", err, want)
	}
}

func TestMistakesInALayer(t *testing.T) {
	enterFixtures(t)
	write(t, "bad.csv", "x,y\n1,two\n")
	// The last line of each layer is the wrong one.
	for layer, want := range map[string]string{
		"image: a.png|opactiy: 1":                       `unknown key "opactiy"; did you mean "opacity"?`,
		"image: a.png|sparkle: 1":                       `unknown key "sparkle"; the keys here are image, crop,`,
		"{image:a.png}":                                 `unknown key "image:a.png"; put a space after the colon`,
		"image: a.png|Image: a.png":                     `image: this key is already on line 2`,
		"image: a.png|key: #ff00ff":                     `key: YAML reads #ff00ff as a comment; put it in quotes: key: "#ff00ff"`,
		`{color: "#fff", key: #ff00ff}`:                 `key: YAML reads #ff00ff as a comment`,
		"image: a.png|key:":                             `key: it has no value; write a colour`,
		"image: a.png|key: 255":                         `key: cannot use "255"; write a colour`,
		"image: a.png|key: top":                         `key: cannot use "top"`,
		"image: a.png|key: {index: 0}":                  `key: a.png has no palette`,
		"image: twins.png|key: {index: 3}":              `key: twins.png has no palette entry 3; choose from 0 to 2`,
		"image: twins.png|key: {index: 0}|tolerance: 1": `tolerance: this key does nothing with a palette index`,
		"image: a.png|tolerance: 3":                     "tolerance: this key does nothing without `key`",
		"image: a.png|density: 1":                       `density: this key does nothing on an image layer`,
		"image: a.png|duration: 2":                      "duration: this key does nothing here; a layer lasts from its `from`",
		"image: a.png|and_mask: a.png|opacity: 1":       "opacity: this key does nothing beside `and_mask`",
		"image: a.png|and_mask: a.png|blend: mix256":    `blend: mix256 does nothing beside`,
		"image: a.png|blend: xor":                       "blend: xor needs an image with an `and_mask`",
		"image: a.png|blend: plus":                      `blend: cannot use "plus"; write one of over, mix256, xor`,
		"image: a.png|opacity: 50":                      `opacity: cannot use "50"; write a number from 0 to 1`,
		"image: a.png|at: [1, 2, 3]":                    `at: cannot use [1, 2, 3]; write [x, y]`,
		"image: a.png|at: [nan, 1e9]":                   `at: cannot use [nan, 1e9]`,
		"image: a.png|crop: [1, 1, 5, 2]":               `crop: it reaches (6, 3) but a.png is 5×3`,
		"image: a.png|crop: [1, 1, 0, 2]":               `crop: cannot use [1, 1, 0, 2]`,
		"image: a.png|instances: bad.csv":               `instances: bad.csv:2: y is "two"`,
		"image: lost.png":                               `image: lost.png: there is no such file`,
		"image: two.csv":                                `image: two.csv: `,
		"image: .":                                      `image: .: this is a folder`,
		"color: 16711935":                               `color: cannot use "16711935"`,
		"color: [1.0, 0, 0]":                            `color: cannot use [1.0, 0, 0]`,
		"color: red|size: [60000, 1]":                   `size: cannot use [60000, 1]`,
		"fog: exp|end: 5":                               `end: this key does nothing on exp or exp2 fog`,
		"fog: exp|density: inf":                         `density: cannot use "inf"; write a number, 0 or more`,
		"fog: exp|depth: a.png|origin: top":             "origin: this key does nothing beside `depth`",
		"fog: linear|start: 5|end: 1":                   `end: 1 is nearer than the start, 5`,
		"at: center":                                    `this layer shows nothing`,
		"a.png":                                         `expected keys and values but found "a.png"`,
	} {
		write(t, "s.yaml", "layers:\n- "+strings.ReplaceAll(layer, "|", "\n  ")+"\n")
		_, err := Load([]string{"s.yaml", "a.png"}, Options{})
		checkMessage(t, err, fmt.Sprintf("s.yaml:%d: %s", 2+strings.Count(layer, "|"), want))
	}
}

func TestMistakesInAFile(t *testing.T) {
	enterFixtures(t)
	var doubling strings.Builder
	doubling.WriteString("x-all: [&n0 [1, 1]")
	for i := range 28 {
		fmt.Fprintf(&doubling, ", &n%d [*n%d, *n%[2]d]", i+1, i)
	}
	for text, want := range map[string]string{
		"# nothing\n":                                        `s.yaml: the scene is empty`,
		"image: a.png":                                       `s.yaml:1: image: this key belongs to a layer`,
		"layers: {image: a.png}":                             `s.yaml:1: layers: cannot use {image: a.png}; write a list`,
		"layers:\n\t- image: a.png":                          `s.yaml:2: this line is indented with a tab`,
		"size: 1x1\nlayers:\u00a0[]":                         `s.yaml:2: this line has a no-break space`,
		"// mine\n{\"layers\":[]}":                           `s.yaml:1: a comment cannot start with //`,
		"```yaml\nlayers: []\n```":                           `s.yaml:1: this line is a Markdown fence`,
		"size: 1x1\nlayers: a: b":                            `s.yaml:2: this is not a scene in YAML`,
		"layers: []\n---\nlayers: []":                        `s.yaml:2: a second YAML document`,
		"layers: [{fog: exp}]":                               `s.yaml: there is no picture to take the size from; give one with Options.Size`,
		"layers: [" + strings.Repeat("a,", maxMarks):         `s.yaml: the scene is over the limit of 400000 punctuation marks`,
		"layers: [" + strings.Repeat("a,", maxLayers) + "a]": `s.yaml:1: layers: these are over the limit of 50000`,
		"layers: [&a {<<: *a}]":                              `s.yaml:1: values nest over 32 deep`,
		doubling.String() + "]":                              `s.yaml:1: the scene is over the limit of 2000000 values`,
		strings.Repeat(" ", maxSceneBytes+1):                 `s.yaml: the file is over the limit of 8 MiB`,
	} {
		write(t, "s.yaml", text)
		_, err := Load([]string{"s.yaml"}, Options{})
		checkMessage(t, err, want)
	}
}

func TestMistakesOnTheCommandLine(t *testing.T) {
	enterFixtures(t)
	for _, c := range []struct{ input, key, want string }{
		{"{image: a.png, key: #ff00ff}", "", `{image: a.png, key: #ff00ff}: key: YAML reads #ff00ff as a comment`},
		{"{image: a.png", "", `{image: a.png: this is not a scene in YAML`},
		{"lost.png", "", `lost.png: there is no such file`},
		{"a.png", "pinkish", `key: cannot use "pinkish"`},
		{"{image: a.png}", "red", `{image: a.png}: Options.Key applies only to inputs that are pictures`},
		{"", "", `an input is empty`},
	} {
		_, err := Load([]string{c.input}, Options{Key: c.key})
		checkMessage(t, err, c.want)
	}
}

func TestTheManualListsEveryKey(t *testing.T) {
	pages, err := filepath.Glob("../../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	var manual []byte
	for _, path := range pages {
		page, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		manual = append(manual, page...)
	}
	for _, k := range new(settings).keys() {
		if !strings.Contains(string(manual), "| `"+k.name+"` |") {
			t.Errorf("no table has a row for %s", k.name)
		}
	}
}
