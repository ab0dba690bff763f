//go:build cgo

package main

import (
	"bytes"
	"testing"

	"example.com/glview/internal/media/ffmpeg"
)

// On a GPU the frame becomes YUV before it is read back. Lossless codecs show what the encoder was given.
func TestEveryBackendGivesTheEncoderTheSameYUV(t *testing.T) {
	skipManyEncodes(t)
	enterFixtures(t)
	const spinning = "{color: orange, size: [20, 9], at: [9, 7], rotate: {0: 0, 0.1: 50}}"
	for _, test := range []struct{ out, settings, decoder, under string }{
		{"o.mp4", "-qp 0", "", "{fog: exp, color: blue}"},
		{"o.webm", "-lossless 1", "-c:v libvpx-vp9 ", "{color: '#00ff0040', size: [11, 30]}"},
	} {
		var want []byte
		for _, backend := range []string{"cpu", "gl-fragment", "gl-compute"} {
			layers := []string{"{color: '#808080'}", test.under, spinning}
			if test.decoder != "" {
				layers = layers[1:]
			}
			glview(t, exitDone, append([]string{"render", "--size", "37x23", "--backend", backend, "--ffmpeg-args", test.settings, "-o", test.out}, layers...)...)
			got := output(t, ffmpeg.FFmpeg, test.decoder+"-i "+test.out+" -f rawvideo -")
			if want == nil {
				want = got
			}
			if len(got) < 4*37*23 || !bytes.Equal(got, want) {
				t.Errorf("%s differs on %s", test.out, backend)
			}
		}
	}
	_, stderr := glview(t, exitError, "render", spinning, "--size", "37x23", "--backend", "gl", "-o", "clear.mp4")
	wantIn(t, stderr, "cannot hold transparency")
}
