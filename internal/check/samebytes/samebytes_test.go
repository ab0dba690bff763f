package samebytes

import (
	"crypto/sha256"
	"slices"
	"strconv"
	"testing"

	"example.com/glview/assets"
	"example.com/glview/scenefile"
)

func TestProcessorsAgree(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it builds for two processors and emulates one")
	}
	amd64, arm64 := build(t, "amd64", "qemu-x86_64"), build(t, "arm64", "qemu-aarch64")

	for _, demo := range assets.Demos() {
		t.Run(demo, func(t *testing.T) {
			t.Parallel()
			frames, frameBytes := measure(t, demo)
			for _, n := range spread(frames) {
				args := []string{"render", demo, "--backend", "cpu", "--frames", strconv.Itoa(n), "-o", "-"}
				a, b := amd64.run(t, args...), arm64.run(t, args...)
				if len(a) != frameBytes {
					t.Fatalf("frame %d has %d bytes, want %d", n, len(a), frameBytes)
				}
				if a, b := sha256.Sum256(a), sha256.Sum256(b); a != b {
					t.Errorf("frame %d hashes to %x on amd64, but to %x on arm64", n, a, b)
				}
			}
		})
	}

	t.Run("text", func(t *testing.T) {
		t.Parallel()
		testText(t, amd64, arm64)
	})

	t.Run("maps", func(t *testing.T) {
		t.Parallel()
		testMaps(t, amd64, arm64)
	})

	t.Run("conformance on arm64", func(t *testing.T) {
		t.Parallel()
		arm64.run(t, "verify", "--short", "--backend", "cpu")
	})
}

// measure returns the number of frames in a demo, and the size of each as RGBA.
func measure(t *testing.T, demo string) (frames, frameBytes int) {
	t.Helper()
	s, err := scenefile.Load([]string{demo}, scenefile.Options{Demos: assets.Files()})
	if err != nil {
		t.Fatal(err)
	}
	return s.Frames(), 4 * s.Size.X * s.Size.Y
}

// spread picks the first frame, the last, and two more. Sevenths fall between
// keyframes, where values are worked out and not just read.
func spread(frames int) []int {
	last := frames - 1
	return slices.Compact([]int{0, 3 * last / 7, 5 * last / 7, last})
}
