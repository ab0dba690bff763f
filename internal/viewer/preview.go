package viewer

import (
	"fmt"
	"image"
	"os"

	"example.com/glview/internal/scenedoc"
	"example.com/glview/internal/viewer/task"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/scene"
)

// A preview shows the file that is highlighted in a chooser.
type preview struct {
	path    string
	picture *scene.Picture
	about   string
	making  task.Task
}

func (v *Viewer) drawPreview(a ui.Area, p *preview, path string) {
	s, box := &v.screen, a.Top(a.Dx())
	if p.making.Poll(); p.path != path && !p.making.Busy() {
		size := s.Pixels(box).Size()
		var picture *scene.Picture
		var about string
		p.making.Start(func() { picture, about = previewOf(path, size) }, func() { p.path, p.picture, p.about = path, picture, about })
	}
	s.Round(box, ui.Corner, ui.Well)
	if p.path != path || p.picture == nil {
		s.Icon(box, iconOf(scenedoc.KindOfFile(path)), ui.Track)
	} else {
		s.Picture(box, p.picture)
	}
	s.Text(a.Top(ui.Row), ui.Pick(p.path == path, p.about, ""), ui.Small, ui.Dim, ui.Centred)
}

// previewOf draws a picture or a clip. It leaves pipes and devices unread.
func previewOf(path string, size image.Point) (picture *scene.Picture, about string) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || !ofKinds("image", "video")(path) {
		return nil, ""
	}
	s, err := scenedoc.Layer{Image: path, Fit: "contain"}.Open(scenedoc.Options{Size: size}).Build()
	if err == nil {
		picture, err = drawFrameOf(s, min(s.Frames()/2, pastFadeIn))
	}
	if err != nil {
		return nil, "It cannot be read"
	}
	own := s.Layers[0].PictureSize()
	return picture, fmt.Sprintf("%d × %d", own.X, own.Y) + ui.Pick(s.Frames() > 1, "   "+clock(s.Time(s.Frames())), "")
}
