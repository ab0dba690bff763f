package main

import (
	"bytes"
	"os"
	"testing"

	"example.com/glview/internal/media/ffmpeg"
)

func TestKeyWritesWhatItsSceneDoes(t *testing.T) {
	skipManyEncodes(t)
	enterStudio(t, "still.png")
	const codecs = " -c:v ffv1 -c:a pcm_s16le "
	output(t, ffmpeg.FFmpeg, "-loop 1 -r 24000/1001 -t 0.5 -i still.png -f lavfi -i sine=440:d=0.8"+codecs+"shot.mkv")
	output(t, ffmpeg.FFmpeg, "-f lavfi -i testsrc=64x64:r=10:d=0.2 -f lavfi -i sine=900:d=0.2"+codecs+"short.mkv")
	output(t, ffmpeg.FFmpeg, "-f lavfi -i testsrc=64x64:r=10:d=2 -f lavfi -i sine=900:d=2"+codecs+"long.mkv")
	for _, c := range []struct{ shot, over, fps, layers string }{
		{"shot.mkv", "short.mkv", "", "{image: short.mkv, loop: true, sound: false}, {image: shot.mkv, key: screen, sound: true}"},
		{"shot.mkv", "long.mkv", "", "{image: long.mkv, until: 0.5, sound: false}, {image: shot.mkv, key: screen, sound: true}"},
		{"shot.mkv", "short.mkv", "50", "{image: short.mkv, loop: true, sound: false}, {image: shot.mkv, key: screen}"},
		{"still.png", "short.mkv", "", "{image: short.mkv}, {image: still.png, key: screen}"},
	} {
		write := func(name string, args ...string) []byte {
			if c.fps != "" {
				args = append(args, "--fps", c.fps)
			}
			glview(t, exitDone, append(args, "-o", name)...)
			video, err := os.ReadFile(name)
			must(t, err)
			return video
		}
		if !bytes.Equal(write("key.mp4", "key", c.shot, "--over", c.over), write("scene.mp4", "render", "{layers: ["+c.layers+"]}")) {
			t.Errorf("%s over %s differs from %s:\n%s\n%s", c.shot, c.over, c.layers, videoTags(t, "key.mp4"), videoTags(t, "scene.mp4"))
		}
	}
}
