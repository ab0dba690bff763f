package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/glview/imagefile"
	"example.com/glview/internal/job/render"
	"example.com/glview/internal/media/live"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/screen"
	"example.com/glview/timeline"
)

// A keying is what the key command does to each shot.
type keying struct {
	settings scenedoc.Layer // all but the image
	over     string         // a file or a colour; empty for none
	fps      float64        // 0 keeps the shot's frame times
	live     *live.Inputs
}

func (k *keying) subject(shot string) scenedoc.Layer {
	layer := k.settings
	layer.Image, layer.Key = shot, "screen"
	return layer
}

func (k *keying) background() scenedoc.Layer {
	if _, err := os.Stat(k.over); err != nil && scenedoc.IsColour(k.over) {
		return scenedoc.Layer{Color: k.over}
	}
	return scenedoc.Layer{Image: k.over, Fit: "cover"}
}

func (k *keying) Files(shot string) []string {
	var plain scenedoc.Options
	return slices.Concat([]string{shot}, k.background().Open(plain).Files(), k.subject(shot).Open(plain).Files())
}

func (k *keying) items(shots []string) (items []render.Item) {
	for _, shot := range shots {
		item := render.FileItem(shot, k.Files(shot))
		item.Run = func(ctx context.Context, job render.Job, admit func(int) error) error {
			return k.Run(ctx, job, shot, admit)
		}
		items = append(items, item)
	}
	return items
}

func (k *keying) Run(ctx context.Context, job render.Job, shot string, admit func(int) error) (err error) {
	if job.Scene, job.Output.Picture.Credit, err = k.scene(shot, admit); err != nil {
		return err
	}
	err = job.Run(ctx)
	failure, inLayer := errors.AsType[*timeline.LayerError](err) // a video is read and studied as it plays
	switch {
	case !inLayer:
		return err
	case failure.Index < len(job.Scene.Layers)-1:
		return backgroundError(failure.Err)
	}
	return k.subjectError(shot, failure.Err)
}

// scene is the shot's own, with the background laid under it. A still shot is
// laid over the background's, which then has the frame times and the sound.
func (k *keying) scene(shot string, admit func(int) error) (*timeline.Scene, imagefile.Credit, error) {
	if live.Is(k.over) { // one program may write both, and wait for either to be opened
		go k.live.Open(k.over, k.fps) //nolint:errcheck // Building the background reports it.
	}
	front, credit, err := new(scenedoc.Shared).Build(k.subject(shot).Open(scenedoc.Options{FPS: k.fps, Admit: admit, Live: k.live}))
	if err != nil || k.over == "" {
		return front, credit, k.subjectError(shot, err)
	}
	moves := front.Layers[0].Clip != nil || front.Frames() > 1
	canvas := scenedoc.Options{Size: front.Size, FPS: k.fps, Live: k.live}
	if moves {
		canvas.FPS = front.Rate()
	}
	back, err := k.background().Open(canvas).Build()
	if err != nil {
		return nil, credit, backgroundError(err)
	}
	if !moves {
		back.Layers = append(back.Layers, front.Layers...)
		return back, credit, nil
	}
	backdrop := back.Layers[0]
	backdrop.Sound, backdrop.Once, backdrop.Until = nil, false, front.Time(front.Frames()) // it loops silently, for as long as the shot
	front.Layers = slices.Insert(front.Layers, 0, backdrop)
	return front, credit, nil
}

func backgroundError(err error) error {
	return fmt.Errorf("--over (a picture, a video or a colour): %w", err)
}

// subjectError names flags in place of the keys of a layer that the user never wrote.
func (k *keying) subjectError(shot string, err error) error {
	fault, atKey := errors.AsType[*scenedoc.KeyError](err)
	switch {
	case !atKey:
		return err
	case errors.Is(err, screen.ErrNoScreen) && k.settings.Screen == "":
		return fmt.Errorf("%w in %s; if there is one, --crop to it or give its colour, as in --screen '#00b140'",
			screen.ErrNoScreen, cmp.Or(k.settings.Plate, live.Name(shot)))
	case fault.Key == "image" || fault.Key == "key":
		return fault.Err
	}
	return fmt.Errorf("--%s: %w", strings.ReplaceAll(fault.Key, "_", "-"), fault.Err)
}
