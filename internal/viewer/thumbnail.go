package viewer

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"time"

	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/task"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// thumbnailSize is in points.
var thumbnailSize = image.Pt(44, 28)

// pastFadeIn is a frame that says more of a clip than its first, and is still quick to reach.
const pastFadeIn = 45

// thumbnails are made one at a time in the background, for the rows that are in sight.
type thumbnails struct {
	made   map[editor.ID]layerThumbnail
	making task.Task
}

type layerThumbnail struct {
	scene   *timeline.Scene // the latest that it is known to suit
	size    image.Point
	looks   string         // what it was made from
	picture *scene.Picture // nil if the layer cannot be drawn
}

func (v *Viewer) drawThumbnail(a ui.Area, layer int) {
	s, w, l := &v.screen, v.work, &v.work.layers[layer]
	s.Round(a, 3, ui.Well)
	switch l.Kind {
	case "image", "video", "group":
		if l.Layer.Feed != nil { // it has no picture that stays
			break
		}
		if picture := v.thumbnailOf(layer, s.Pixels(a).Size()); picture != nil {
			s.Picture(a, picture)
			return
		}
	case "pane":
		s.Swatch(a.Pad(6, 5), ui.InkOf(color.NRGBA(l.Layer.Color.At(w.time()))))
		return
	}
	s.Icon(a, iconOf(l.Kind), ui.Dim)
}

// thumbnailOf returns the last one that was made, and has another made if that is out of date.
func (v *Viewer) thumbnailOf(layer int, size image.Point) *scene.Picture {
	w, t, id := v.work, &v.work.thumbnails, v.work.layers[layer].ID
	if t.made == nil {
		t.made, t.making = map[editor.ID]layerThumbnail{}, v.newQuietTask()
	}
	t.making.Poll()
	last := t.made[id]
	if t.making.Busy() || v.screen.Holding() || last.scene == w.scene && last.size == size {
		return last.picture
	}
	next := layerThumbnail{w.scene, size, fmt.Sprint(size, w.doc.Reloads(), w.looksOf(layer)), last.picture}
	if next.looks == last.looks {
		t.made[id] = next
		return next.picture
	}
	miniature := w.doc.Miniature(layer, size)
	t.making.Start(func() {
		next.picture, _ = drawFrameOf(miniature, min(miniature.Frames()/2, pastFadeIn)) // the canvas says what is wrong with it
	}, func() { t.made[id] = next })
	return t.made[id].picture
}

// newQuietTask is for work that nobody waits for.
func (v *Viewer) newQuietTask() task.Task {
	t := v.newTask()
	t.Patience = min(t.Patience, time.Millisecond)
	return t
}

func drawFrameOf(s *timeline.Scene, n int) (*scene.Picture, error) {
	player := s.Play()
	defer player.Close()
	frame, err := player.Frame(n)
	if err != nil {
		return nil, err
	}
	picture, err := draw(frame)
	if err != nil {
		return nil, err
	}
	return scene.Adopt(picture), nil
}

// looksOf spells out the settings that a layer's thumbnail depends on.
func (w *work) looksOf(layer int) string {
	var looks strings.Builder
	for _, e := range w.layers[layer].Settings() {
		if e.Given && !e.Keyframed && tabOf(&e) == contentTab {
			fmt.Fprint(&looks, e.Key, e.Value)
		}
	}
	return looks.String() + w.doc.Contents(layer)
}
