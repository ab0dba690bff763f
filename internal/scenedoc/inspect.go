package scenedoc

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/glview/internal/media/live"
	"example.com/glview/timeline"
)

// A LayerInfo describes one of a scene's layers to someone who would adjust it.
type LayerInfo struct {
	ID     LayerID
	Name   string
	Kind   string // image, video, text, fog, pane, group or audio
	Parent int    // the layer whose group or mask it is in, or -1
	IsMask bool
	Layer  *timeline.Layer

	// Settings is worked out when first called: a scene may have thousands of layers, and one is selected.
	Settings func() []Setting
}

// A Setting is a key that does something on its layer.
type Setting struct {
	Key, Label, Help string
	Type             Type
	Value            any      // in force at the time asked for; nil for a colour key that is not one colour
	Min, Max         float64  // a range that suits a slider, and holds Value
	Whole            bool     // it takes no fractions
	Choices          []string // of a Choice
	Written          string   // the value as the file has it, if that is one word or number
	Blank            string   // unless empty, what to show in place of a Value that the key's absence does not amount to
	Given, Keyframed bool
	Effect           bool // it belongs to one of the effects
}

// A Type is a kind of control, and says what [Setting.Value] holds.
type Type uint8

// The types.
const (
	Number Type = iota // float64
	Point              // timeline.Vec
	Colour             // color.NRGBA
	Choice             // string
	Toggle             // bool
	Words              // string: as it is written, or empty
	File               // string: likewise; it is set to a [Path]
)

// None is the choice of leaving a key out.
const None = "none"

// Layers describes the scene's layers as they are at a time, in the order of [timeline.Scene.All].
func (d *Draft) Layers(time float64) []LayerInfo {
	layers := make([]LayerInfo, len(d.sites))
	frames := d.scene.Frames()
	end := d.scene.Time(frames)
	for i, at := range d.sites {
		s := d.layerView(at, time)
		s.sceneEnd, s.isStill = d.timeAt(at, end), frames == 1
		layers[i] = LayerInfo{ID: at.id, Parent: at.parent, IsMask: at.item == asMask, Layer: at.layer, Settings: sync.OnceValue(s.allSettings)}
		layers[i].Name, layers[i].Kind = s.title()
		if s.name.given() {
			layers[i].Name = s.name.value
		}
	}
	return layers
}

func (s layerView) allSettings() (list []Setting) {
	for _, k := range s.effectiveKeys() {
		if effect, ok := k.value.(effectSlot); ok {
			list = append(list, s.effectSettings(k, effect)...)
		} else if setting, ok := s.setting(k); ok {
			list = append(list, setting)
		}
	}
	return list
}

// Contents spells out the layers of a group, so that a change in them can be noticed. Other layers have none.
func (d *Draft) Contents(layer int) string {
	if layers := d.sites[layer].settings.layers; layers.given() {
		return flowText(expanded(layers.entry.value), false)
	}
	return ""
}

// A layerView is one layer at one time.
type layerView struct {
	*settings
	isBackdrop        bool
	isVideo, hasSound bool // of its file
	isStill           bool // the scene has one frame; only where settings are listed
	layer             *timeline.Layer
	canvas            image.Point
	time              float64
	sceneEnd          float64 // only where settings are listed
}

func (d *Draft) layerView(at site, time float64) layerView {
	s := layerView{settings: at.settings, isBackdrop: at.item == backdrop, layer: at.layer, canvas: at.canvas, time: d.timeAt(at, time)}
	if r := d.built.byKey[&s.image]; r != nil && r.video != nil {
		s.isVideo, s.hasSound = true, r.video.Sounds != nil && s.keepsOwnPace() && !s.inMask
	} else if r != nil && r.piped.Source != nil {
		s.hasSound = r.piped.Source.Sound != nil && !s.inMask
	}
	return s
}

func (s layerView) title() (name, kind string) {
	switch {
	case s.layers.given():
		return fmt.Sprintf("group of %d", len(s.children)), "group"
	case s.layer.Feed != nil:
		return filepath.Base(live.Name(s.image.value)), "video"
	case s.isVideo:
		return filepath.Base(s.image.value), "video"
	case s.image.given():
		return filepath.Base(s.image.value), "image"
	case s.audio.given():
		return filepath.Base(s.audio.value), "audio"
	case s.subtitles.given():
		return filepath.Base(s.subtitles.value), "text"
	case s.clock.given():
		return "clock", "text"
	case s.text.given():
		return abbreviate(s.text.value), "text"
	case s.fog.given():
		return plainWord(s.fog.entry.value.Value) + " fog", "fog"
	case s.isBackdrop:
		return "background", "pane"
	}
	return strings.TrimSpace(abbreviate(s.color.entry.value.Value) + " pane"), "pane"
}

// slotOf returns what a layer's key holds.
func (s *settings) slotOf(name string) (*entry, any) {
	for _, k := range s.keys() {
		if k.name == name && k.on&anyLayer != 0 {
			return k.value.held()
		}
	}
	return nil, nil
}

// effectiveKeys returns the rows of the table that do something on the layer.
func (s layerView) effectiveKeys() []key {
	table, given := s.keys(), map[string]bool{}
	for _, k := range table {
		if e, _ := k.value.held(); e != nil {
			given[k.name] = true
		}
	}
	return slices.DeleteFunc(table, func(k key) bool {
		return k.on&s.layerKind() == 0 || k.needs != "" && !given[k.needs] || given[k.notWith] || s.idle(k.name) ||
			k.adjustsScreen() && !s.keysScreen()
	})
}
