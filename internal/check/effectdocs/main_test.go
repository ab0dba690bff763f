package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/compare"
	"example.com/glview/internal/check/reference"
)

const (
	folder = "../../../docs/effects"
	remedy = "run go generate ./internal/check/effectdocs"
)

func read(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Pixels are compared, not files: another encoder may compress differently.
func readPicture(t *testing.T, name string) *image.NRGBA {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(read(t, name)))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return raster.Copy(img)
}

func TestPagesAreCurrent(t *testing.T) {
	index := read(t, "../shaders.md")
	for _, e := range reference.Effects() {
		committed := read(t, e.Name+".md")
		text, picture, err := revise(e, committed)
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(text, committed) {
			t.Errorf("%s.md is out of date; %s", e.Name, remedy)
		}
		if d := compare.Pictures(picture, readPicture(t, e.Name+".png")); d != nil {
			t.Errorf("%s.png is out of date (%v); %s", e.Name, d, remedy)
		}
		if !bytes.Contains(index, []byte("(effects/"+e.Name+".md)")) {
			t.Errorf("docs/shaders.md does not link to %s", e.Name)
		}
	}
}

func TestGoTwinsAreWherePagesSay(t *testing.T) {
	places := regexp.MustCompile("((?:`\\w+`[,\\sand]*)+)in\\s\\[[^]]+\\]\\(([^)]+\\.go)\\)")
	names := regexp.MustCompile("`(\\w+)`")
	for _, e := range reference.Effects() {
		found := places.FindAllSubmatch(read(t, e.Name+".md"), -1)
		if len(found) == 0 {
			t.Errorf("%s.md names no Go twin", e.Name)
		}
		for _, place := range found {
			source := read(t, string(place[2]))
			for _, name := range names.FindAllSubmatch(place[1], -1) {
				if !regexp.MustCompile(`(?m)^func (\(.*\) )?` + string(name[1]) + `\(`).Match(source) {
					t.Errorf("%s.md: there is no %s in %s", e.Name, name[1], place[2])
				}
			}
		}
	}
}
