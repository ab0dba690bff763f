//go:build cgo

package doctest

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/image/font/gofont/gobold"
)

const (
	fileName = `([\w*%][\w*%/-]*\.(?:png|jpe?g|bmp|gif|pcx|tga|tiff?|webp|mp4|mov|webm|mkv|mp3|srt|vtt|[ot]tf|csv|gpx|yaml))\b`

	standInScene = `
fps: 30
duration: 11
size: [64, 36]
background: navy
layers:
  - {color: white, size: [8, 8], at: {0: left, 11: right}}
`
	standInTable     = "id,t,x,y\n1,0,10,10\n1,1,50,30\n"
	standInTrack     = `<gpx><trk><trkseg><trkpt lat="47" lon="8"/><trkpt lat="47.1" lon="8.2"/></trkseg></trk></gpx>`
	standInSubtitles = "1\n00:00:00,000 --> 00:00:04,000\nHello\n"
)

// furnish makes the files that text names, unless it writes them or they exist.
func (f folder) furnish(text string) {
	size, rate := image.Pt(128, 72), 10
	if strings.Contains(text, "crop") {
		size, rate = image.Pt(1920, 1080), 1 // any crop must fit
	}
	outputs := matches(`(?:-o|--diff|>) ['"]?`+fileName, text)
	masks := matches(`(?:garbage|holdout):? `+fileName, text)
	var rows string
	if strings.Contains(text, "--data") || strings.Contains(text, "map:") {
		rows = f.rows
	}
	for _, pattern := range matches(fileName, text) {
		name := strings.ReplaceAll(pattern, "*", "any")
		if strings.Contains(name, "%") {
			name = fmt.Sprintf(name, 0)
		}
		if _, err := os.Stat(filepath.Join(f.dir, name)); err == nil || slices.Contains(outputs, pattern) {
			continue
		}
		switch filepath.Ext(name) {
		case ".yaml":
			f.write(name, standInScene)
		case ".csv":
			f.write(name, cmp.Or(rows, standInTable))
		case ".gpx":
			f.write(name, standInTrack)
		case ".srt", ".vtt":
			f.write(name, standInSubtitles)
		case ".otf", ".ttf": // fonts are known by their content
			f.write(name, string(gobold.TTF))
		case ".mp3":
			f.run("ffmpeg", "-v", "error", "-f", "lavfi", "-i", "sine=220:d=4", name)
		case ".mp4", ".mov", ".webm", ".mkv":
			f.writeVideo(name, size, rate)
		default:
			backdrop := greenScreen()
			if slices.Contains(masks, pattern) {
				backdrop = color.Black
			}
			f.writePicture(name, size, backdrop)
		}
	}
}

// greenScreen gives every kind of key something to do.
func greenScreen() color.Color { return color.RGBA{20, 150, 40, 255} }

// writePicture writes a subject before a backdrop. Pictures are known by their
// content, so PNG suits any name.
func (f folder) writePicture(name string, size image.Point, backdrop color.Color) {
	img := image.NewPaletted(image.Rectangle{Max: size}, color.Palette{backdrop, color.RGBA{200, 90, 70, 255}})
	subject := image.Rect(size.X*2/5, size.Y/3, size.X*3/5, size.Y)
	draw.Draw(img, subject, image.NewUniform(img.Palette[1]), image.Point{}, draw.Src)
	var file strings.Builder
	if err := png.Encode(&file, img); err != nil {
		f.Fatal(err)
	}
	f.write(name, file.String())
}

// writeVideo writes ten seconds of a green-screen shot, with sound. It scrolls, so that
// no frame can pass for another.
func (f folder) writeVideo(name string, size image.Point, rate int) {
	f.writePicture(".still.png", size, greenScreen())
	f.run("ffmpeg", "-v", "error", "-loop", "1", "-framerate", fmt.Sprint(rate), "-i", ".still.png", "-f", "lavfi", "-i", "sine",
		"-t", "10", "-vf", "format=yuv444p,scroll=h=0.009,format=yuv420p", "-c:v", "libx264", "-preset", "ultrafast", "-f", "mp4", name)
}
