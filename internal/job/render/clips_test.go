package render

import (
	"strings"
	"testing"

	"example.com/glview/internal/media/ffmpeg"
	"example.com/glview/internal/scenedoc"
)

func TestVideoThatNeverShowsIsNotDecoded(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, err := ffmpeg.FFmpeg.Output(t.Context(), strings.Fields("-f lavfi -i color=s=32x16:d=0.2 a.mp4")...); err != nil {
		t.Fatal(err)
	}
	s, err := scenedoc.Load([]string{"a.mp4", "{image: a.mp4, opacity: 0}", "{image: a.mp4, at: [40, 0]}", "{image: a.mp4, at: {0: [40, 0], 1: [0, 0]}}"}, scenedoc.Options{})
	if err != nil {
		t.Fatal(err)
	}
	readyVideos(s)
	for i, want := range []bool{true, false, false, true} {
		reader := s.Layers[i].Clip.Open()
		still, err := reader.Read(1)
		reader.Close()
		if err != nil {
			t.Fatal(err)
		}
		if frame, _ := still.Picture.YUV(); (frame != nil) != want {
			t.Errorf("layer %d: decoded = %v", i, !want)
		}
	}
}
