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

func TestUncoveredVideoKeepsItsBytes(t *testing.T) {
	skipManyEncodes(t)
	enterFixtures(t)
	const moving = "{color: '#ffffff80', size: [21, 9], at: {0: [3, 5], 0.2: [50, 30]}, from: 0.04}"
	const between = "{color: '#00000040', from: 0.12, until: 0.16}" // which covers all of frame 3
	for _, site := range []string{"left", "center"} {
		output(t, ffmpeg.FFmpeg, "-y -f lavfi -i testsrc2=s=160x90:d=0.24 -pix_fmt yuv420p -colorspace bt709 -qp 0 -chroma_sample_location "+site+" in.mp4")
		far := func(path string) []byte {
			return output(t, ffmpeg.FFmpeg, "-i "+path+` -vf select=n-3,crop=88:90:72:0 -fps_mode passthrough -f rawvideo -`)
		}
		var want []byte
		for _, backend := range []string{"ref", "cpu", "gl-fragment", "gl-compute"} {
			glview(t, exitDone, "render", "in.mp4", moving, between, "--fps", "25", "--backend", backend, "--ffmpeg-args", "-qp 0", "-o", "o.mp4")
			got := output(t, ffmpeg.FFmpeg, "-i o.mp4 -f rawvideo -")
			if want == nil {
				want = got
				wantIn(t, videoTags(t, "o.mp4"), "chroma_location="+site)
				if kept := far("o.mp4"); len(kept) != 5*88*90*3/2 || !bytes.Equal(kept, far("in.mp4")) {
					t.Errorf("chroma on the %s: the uncovered part has changed", site)
				}
			}
			if !bytes.Equal(got, want) {
				t.Errorf("chroma on the %s: %s differs", site, backend)
			}
		}
	}
}
