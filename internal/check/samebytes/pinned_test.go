package samebytes

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"iter"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/glview/assets"
	"example.com/glview/cpuref"
	"example.com/glview/internal/check/conformance"
	"example.com/glview/scene"
	"example.com/glview/scenefile"
)

const pinnedFile = "testdata/pinned.txt"

var update = flag.Bool("update", false, "rewrite "+pinnedFile+" for the cases that are run")

// The backends share some code with the reference, so they can all change
// together and still agree. These hashes show when they do.
func TestPinnedPictures(t *testing.T) {
	pinned := readPinned(t)
	cases := conformance.Suite(testing.Short())
	if testing.Short() { // the short suite has other frames under these names
		cases = slices.DeleteFunc(cases, func(c conformance.Case) bool {
			return !strings.HasPrefix(c.Name, "effect/") && !strings.HasPrefix(c.Name, "random/")
		})
	} else {
		for _, demo := range assets.Demos() {
			cases = append(cases, demoCase(t, demo))
		}
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			got := hashOf(t, c)
			if *update {
				pinned[c.Name] = got
			}
			if got != pinned[c.Name] {
				t.Errorf("the hash is %s, not %q; if the picture is meant to change, run this test with -update", got, pinned[c.Name])
			}
		})
	}
	if *update {
		writePinned(t, pinned)
	}
}

func demoCase(t *testing.T, demo string) conformance.Case {
	return conformance.Case{Name: "demo/" + demo, Steps: func() iter.Seq[conformance.Step] {
		return func(yield func(conformance.Step) bool) {
			s, err := scenefile.Load([]string{demo}, scenefile.Options{Demos: assets.Files()})
			if err != nil {
				t.Error(err)
				return
			}
			player := s.Play()
			defer player.Close()
			for _, n := range spread(s.Frames()) {
				f, err := player.Frame(n)
				if err != nil {
					t.Error(err)
				}
				if err != nil || !yield(conformance.Step{Frame: f}) {
					return
				}
			}
		}
	}}
}

// hashOf draws each of a case's frames whole.
func hashOf(t *testing.T, c conformance.Case) string {
	sum := sha256.New()
	for step := range c.Steps() {
		img, err := scene.Render(cpuref.New(), step.Frame)
		if err != nil {
			t.Fatal(err)
		}
		sum.Write(img.Pix)
	}
	return fmt.Sprintf("%.8x", sum.Sum(nil))
}

func readPinned(t *testing.T) map[string]string {
	text, err := os.ReadFile(pinnedFile)
	if err != nil {
		t.Fatal(err)
	}
	pinned := map[string]string{}
	for line := range strings.Lines(string(text)) {
		hash, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		pinned[name] = hash
	}
	return pinned
}

func writePinned(t *testing.T, pinned map[string]string) {
	var text []byte
	for _, name := range slices.Sorted(maps.Keys(pinned)) {
		text = fmt.Appendln(text, pinned[name], name)
	}
	if err := os.WriteFile(pinnedFile, text, 0o644); err != nil {
		t.Fatal(err)
	}
}
