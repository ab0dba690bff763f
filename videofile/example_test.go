package videofile_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"

	"example.com/glview/videofile"
)

// A second of video that fades from black to white.
func Example() {
	folder, err := os.MkdirTemp("", "")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "fade.mp4")

	frame := image.NewGray(image.Rect(0, 0, 160, 90))
	video, err := videofile.Create(path, frame.Rect.Size(), videofile.Options{FPS: 25})
	if err != nil {
		panic(err)
	}
	defer video.Discard()
	for n := range 25 {
		draw.Draw(frame, frame.Rect, image.NewUniform(color.Gray{Y: uint8(10 * n)}), image.Point{}, draw.Src)
		if err := video.Add(frame); err != nil {
			panic(err)
		}
	}
	if err := video.Close(); err != nil {
		panic(err)
	}

	info, err := os.Stat(path)
	fmt.Println(info.Name(), err)
	// Output: fade.mp4 <nil>
}
