package live

import (
	"image"
	"maps"
	"sync"
	"weak"

	"example.com/glview/internal/media/clip"
	"example.com/glview/timeline"
)

// A Layer is all that a [Feed] depends on.
type Layer struct {
	Source *Source
	Cut    clip.Cut
	Screen clip.Screen // only if the key is [clip.ByScreen]
}

// A Feed is a source as one layer shows it: cut, and with its screen studied.
type Feed struct {
	Layer

	mu      sync.Mutex
	from    *frame // what still was made from
	still   timeline.Still
	studies studies
}

// Feed returns the same one for as long as any scene has it, so an edit that
// leaves the layer's key alone does not study the screen again.
func (l Layer) Feed() *Feed {
	in := l.Source.inputs
	in.mu.Lock()
	defer in.mu.Unlock()
	if f := in.feeds[l].Value(); f != nil {
		return f
	}
	maps.DeleteFunc(in.feeds, func(_ Layer, f weak.Pointer[Feed]) bool { return f.Value() == nil })
	f := &Feed{Layer: l, studies: studies{find: l.Screen.Study}}
	in.feeds[l] = weak.Make(f)
	return f
}

// KeysScreen implements [timeline.Feed].
func (f *Feed) KeysScreen() bool { return f.Cut.Key.By == clip.ByScreen }

// Now implements [timeline.Feed].
func (f *Feed) Now() (still timeline.Still, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	latest, isBlank := f.Source.latest()
	switch {
	case isBlank:
		return f.Cut.Frame(latest.picture)
	case latest == f.from:
		return f.still, nil
	case f.from == nil: // a corner's colour is that of the first frame
		if f.still, err = f.Cut.Frame(latest.picture); err != nil {
			return still, err
		}
	case f.Cut.Crop == image.Rectangle{}:
		f.still.Picture = latest.picture
	default:
		f.still.Picture = latest.picture.Crop(f.Cut.Crop)
	}
	if f.KeysScreen() {
		isRecorded := f.Source.isRecorded()
		exactly := isRecorded && !f.Source.Camera
		if f.still.Shot, err = f.studies.shotFor(f.still.Picture, latest.time, exactly); err != nil {
			return still, err
		}
		if isRecorded && f.studies.kept == f.still.Picture {
			latest.raw = nil
		}
	}
	f.from = latest
	return f.still, nil
}

// NoScreen returns why the feed is not keyed, if it should be. It never waits for a study.
func (f *Feed) NoScreen() error {
	if err := f.studies.noScreen.Load(); err != nil {
		return *err
	}
	return nil
}
