package main

import (
	"image"
	"image/color"
	"os"
	"strings"
	"testing"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/raster"
)

var (
	blue    = color.NRGBA{B: 255, A: 255}
	magenta = color.NRGBA{R: 255, B: 255, A: 255}
	yellow  = color.NRGBA{R: 255, G: 255, A: 255}
)

// asProgram makes the test binary run main, so that no second one is linked.
const asProgram = "GLVIEW_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	m.Run()
}

// glview runs a command line that must end with the given status, and returns
// what it printed.
func glview(t *testing.T, status int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	if got := run(args, &out, &errs); got != status {
		t.Fatalf("glview %q: status %d, want %d\n%s%s", args, got, status, &out, &errs)
	}
	return out.String(), errs.String()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

// writeRow writes a picture that is one pixel high.
func writeRow(t *testing.T, path string, pixels ...color.NRGBA) {
	t.Helper()
	img, grid := raster.New(image.Pt(len(pixels), 1))
	copy(grid.Pix, pixels)
	must(t, imagefile.Write(path, img, imagefile.Options{}))
}

// enterFixtures moves to a new folder in which ship.yaml draws expected.png.
func enterFixtures(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	writeRow(t, "sea.png", blue, blue, blue)
	writeRow(t, "ship.png", magenta, yellow)
	writeRow(t, "expected.png", blue, blue, yellow)
	must(t, os.WriteFile("ship.yaml", []byte("layers:\n- image: sea.png\n- {image: ship.png, key: top-left, at: [1, 0]}\n"), 0o600))
}

func TestMistakesGetOneLineAndStatus2(t *testing.T) {
	enterFixtures(t)
	must(t, os.WriteFile("pane.yaml", []byte("layers: [{color: red}]"), 0o600))
	for line, want := range map[string]string{
		"rendr":                                          "render",
		"render sea.png":                                 "-o out.png",
		"render -o out.png":                              "needs an input",
		"render sea.png -o out.png --sise 3x3":           "see 'glview render --help'",
		"render absent.png -o out.png":                   "absent.png",
		"render sea.png -o out.xyz":                      "use one of .png",
		"render ship.png --key magenta -o out.jpg":       "transparency",
		"render sea.png -o ./sea.png":                    "also an input",
		"render ship.yaml -o ship.png":                   "also an input",
		"render sea.png -o sea.png/out.png":              "cannot write sea.png/out.png",
		"render pane.yaml -o out.png":                    "--size 1280x720",
		"render sea.png -o out.png --size big":           "1280x720",
		"render sea.png -o out.png --size 0x5":           "at least 1",
		"render sea.png -o out.png --size 99999x1":       "over the limit",
		"render sea.png -o out.png --threads -1":         "whole number",
		"render sea.png -o out.png --backend vulkan":     "vulkan",
		"verify ship.yaml --backend cpu --diff ship.png": "also an input",
		"render sea.png -o out.gif --frames 1":           "no frame 1",
		"render sea.png -o out.gif --frames 0:0":         "second number is left out",
		"render sea.png -o out.gif --frames 3-9":         "such as 30:60",
		"sheet ship.png -o out.png":                      "--step 5",
		"sheet ship.png -o out.png --step 7":             "does not divide",
		"sheet ship.png -o out.png --step 5 --filter x":  "linear or nearest",
		"sheet ship.png -o ship.png --step 5":            "also an input",
		"sheet ship.yaml -o out.png --step 5":            "one layer, not 2",
		"diff sea.png":                                   "two pictures",
		"diff sea.png ship.yaml":                         "ship.yaml: not a picture",
		"diff sea.png ship.png --diff sea.png":           "also an input",
	} {
		t.Run(line, func(t *testing.T) {
			_, stderr := glview(t, exitError, strings.Fields(line)...)
			wantIn(t, stderr, want)
			if strings.Count(stderr, "\n") != 1 {
				t.Errorf("not one line: %q", stderr)
			}
		})
	}
	if files, err := os.ReadDir("."); err != nil || len(files) != 5 {
		t.Errorf("the folder now holds %v (%v)", files, err)
	}
}

func TestEveryCommandHasExamples(t *testing.T) {
	for _, cmd := range rootCommand().Commands() {
		help, _ := glview(t, exitDone, cmd.Name(), "--help")
		wantIn(t, help, "Examples:\n  glview "+cmd.Name())
	}
}
