package assets_test

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/glview/assets"
)

func names(t *testing.T, pattern string) []string {
	t.Helper()
	found, err := fs.Glob(assets.Files(), pattern)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestEverySceneIsListedOnce(t *testing.T) {
	var listed []string
	for _, demo := range assets.Demos() {
		listed = append(listed, demo+".yaml")
	}
	slices.Sort(listed)
	if scenes := names(t, "*.yaml"); !slices.Equal(listed, scenes) {
		t.Errorf("Demos lists %v, but the scenes are %v", listed, scenes)
	}
}

func TestScenesUseExactlyTheEmbeddedFiles(t *testing.T) {
	reference := regexp.MustCompile(`(?m)^[^#\n]*: (\w+\.(?:png|jpg|csv|geojson|gpx))`)
	var used []string
	for _, scene := range names(t, "*.yaml") {
		text, err := fs.ReadFile(assets.Files(), scene)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range reference.FindAllStringSubmatch(string(text), -1) {
			used = append(used, match[1])
		}
	}
	slices.Sort(used)
	used = slices.Compact(used)
	embedded := slices.DeleteFunc(names(t, "*"), func(name string) bool { return strings.HasSuffix(name, ".yaml") })
	if !slices.Equal(used, embedded) {
		t.Errorf("the scenes use %v, but the embedded files are %v", used, embedded)
	}
}
