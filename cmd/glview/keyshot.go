package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"maps"
	"os"
	"slices"
	"strings"

	"example.com/glview/scenefile"
	"example.com/glview/screen"
	"example.com/glview/timeline"
)

// An inlineLayer holds a layer's keys and their values as they were typed.
type inlineLayer map[string]string

// open goes by way of JSON, which keeps every value text whatever it holds.
func (l inlineLayer) open(size image.Point) (*scenefile.Stack, error) {
	text, err := json.Marshal(l)
	if err != nil {
		return nil, err
	}
	return scenefile.Open([]string{string(text)}, scenefile.Options{Size: size})
}

func (l inlineLayer) load(size image.Point) (*timeline.Scene, error) {
	stack, err := l.open(size)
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

// A keying is what the key command does to each shot.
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
		if _, err := pane.load(image.Pt(1, 1)); err == nil {
			return pane
		}
	}
	return inlineLayer{"image": k.over, "fit": "cover"}
}

// files returns what keying these shots reads.
func (k *keying) files(shots []string) []string {
	layers, paths := []inlineLayer{k.background()}, slices.Clone(shots)
	for _, shot := range shots {
		layers = append(layers, k.subject(shot))
	}
	for _, layer := range layers {
		if stack, err := layer.open(image.Point{}); err == nil { // scene reports what is wrong
			paths = append(paths, stack.Files()...)
		}
	}
	return paths
}

// scene has the shot's size, and its frame times and sound unless it is a still.
func (k *keying) scene(shot string) (*timeline.Scene, error) {
	front, err := k.subject(shot).load(image.Point{})
	if err != nil || k.over == "" {
		return front, err
	}
	back, err := k.background().load(front.Size)
	if err != nil {
		return nil, fmt.Errorf("--over takes a picture, a video or a colour: %w", err)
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
