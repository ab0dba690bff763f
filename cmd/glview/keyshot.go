package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"maps"
	"os"
	"slices"
	"strings"

	"example.com/glview/internal/job/render"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/screen"
	"example.com/glview/timeline"
)

// An inlineLayer holds a layer's keys and their values as they were typed.
type inlineLayer map[string]string

// open goes by way of JSON, which keeps every value text whatever it holds.
func (l inlineLayer) open(opts scenedoc.Options) (*scenedoc.Stack, error) {
	text, err := json.Marshal(l)
	if err != nil {
		return nil, err
	}
	return scenedoc.Open([]string{string(text)}, opts)
}

func (l inlineLayer) load(opts scenedoc.Options) (*timeline.Scene, error) {
	stack, err := l.open(opts)
	if err != nil {
		return nil, err
	}
	s, err := stack.Build()
	if err != nil {
		return nil, l.inFlagTerms(err)
	}
	return s, nil
}

// inFlagTerms rewords an error about a layer that the user never wrote. Such an
// error wraps one that starts with the key at fault, which wraps the cause.
func (l inlineLayer) inFlagTerms(err error) error {
	if errors.Is(err, screen.ErrNoScreen) && l["screen"] == "" {
		return fmt.Errorf("%w in %s; if there is one, --crop to it or give its colour, as in --screen '#00b140'",
			screen.ErrNoScreen, cmp.Or(l["plate"], l["image"]))
	}
	atKey := cmp.Or(errors.Unwrap(err), err)
	switch key, cause, _ := strings.Cut(atKey.Error(), ": "); {
	case key == "image" || key == "key":
		return errors.New(cause)
	case l[key] != "":
		return fmt.Errorf("--%s: %s", flagName(key), cause)
	}
	return err
}

func flagName(key string) string { return strings.ReplaceAll(key, "_", "-") }

// A keying is the [render.Task] of the key command: what it does to each shot.
type keying struct {
	settings inlineLayer
	over     string // a file or a colour; empty for none
}

func (k *keying) subject(shot string) inlineLayer {
	layer := inlineLayer{"image": shot, "key": "screen"}
	maps.Copy(layer, k.settings)
	return layer
}

func (k *keying) background() inlineLayer {
	if _, err := os.Stat(k.over); err != nil {
		pane := inlineLayer{"color": k.over}
		if _, err := pane.load(scenedoc.Options{Size: image.Pt(1, 1)}); err == nil {
			return pane
		}
	}
	return inlineLayer{"image": k.over, "fit": "cover"}
}

func (k *keying) Files(shot string) []string {
	paths := []string{shot}
	for _, layer := range []inlineLayer{k.background(), k.subject(shot)} {
		if stack, err := layer.open(scenedoc.Options{}); err == nil { // Run reports what is wrong
			paths = append(paths, stack.Files()...)
		}
	}
	return paths
}

func (k *keying) Run(ctx context.Context, job render.Job, shot string, admit func(int) error) (err error) {
	if job.Scene, err = k.scene(shot, admit); err != nil {
		return err
	}
	err = job.Run(ctx)
	if failure, ok := errors.AsType[*timeline.LayerError](err); ok { // a video is studied as it plays
		return k.subject(shot).inFlagTerms(failure.Err)
	}
	return err
}

// scene has the shot's size, and its frame times and sound unless it is a still.
func (k *keying) scene(shot string, admit func(int) error) (*timeline.Scene, error) {
	front, err := k.subject(shot).load(scenedoc.Options{Admit: admit})
	if err != nil || k.over == "" {
		return front, err
	}
	back, err := k.background().load(scenedoc.Options{Size: front.Size})
	if err != nil {
		return nil, fmt.Errorf("--over (a picture, a video or a colour): %w", err)
	}
	whole := *back
	if front.Layers[0].Clip != nil || front.Frames() > 1 {
		back.Layers[0].Once = false // a short background loops
		whole = *front
		whole.Duration = front.Time(front.Frames())
	}
	whole.Layers = slices.Concat(back.Layers, front.Layers)
	return &whole, nil
}
