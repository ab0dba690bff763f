package scenedoc

import (
	"cmp"
	"image"
	"image/color"
	"math"

	"go.yaml.in/yaml/v3"
)

// Settings returns the controls for the scene's own keys, as they are at a time.
func (d *Draft) Settings(time float64) []Setting {
	seconds := cmp.Or(d.scene.Duration, d.scene.Time(d.scene.Frames())) // 3, and not the 3.003 of whole frames
	controls := map[string]Setting{
		"size":       {Type: Point, Value: vecOf(d.scene.Size), Min: 1, Max: float64(max(d.scene.Size.X, d.scene.Size.Y, 3840)), Whole: true},
		"background": {Type: Colour, Value: color.NRGBA(d.scene.Background.At(time)), Keyframed: len(d.scene.Background) > 1},
		"fps":        {Value: d.scene.Rate(), Min: 1, Max: max(d.scene.Rate(), 60), Whole: true},
		"duration":   {Value: seconds, Min: 0.1, Max: max(math.Ceil(seconds), 30)},
	}
	parts, _ := d.stack.read() // it has been built
	var list []Setting
	for _, k := range parts[0].keys() {
		c, ok := controls[k.name]
		if !ok || k.on != wholeScene && k.name != "background" {
			continue
		}
		written, _ := k.value.held()
		c.Key, c.Label, c.Help, c.Given = k.name, labelOf(k.name), k.help, written != nil
		if k.name == "duration" && !c.Given && d.scene.Frames() == 1 {
			c.Value, c.Blank = c.Min, "still"
		}
		list = append(list, c)
	}
	return list
}

// setSceneKey is [Draft.Set] for the [WholeScene]. The key overrules any option that stood in for it.
func (d *Draft) setSceneKey(name string, value any, time float64) (*Draft, error) {
	one, err := d.asOneScene()
	if err != nil {
		return nil, err
	}
	edited, opts := *one.stack.documents[0], one.stack.opts
	c := &change{site: site{settings: &settings{}}, document: &edited}
	if value == nil {
		edited.root = edited.withoutKey(edited.root, name)
	} else {
		var n *yaml.Node
		if n, err = c.nodeOf(name, value); err != nil {
			return nil, err
		}
		if keyIndex(edited.root, name) < 0 {
			edited.root = withSceneKey(edited.root, name, n)
		}
		edited.root = c.withValue(edited.root, name, n, time)
	}
	switch name {
	case "size":
		opts.Size, edited.awaitsSize = image.Point{}, false
	case "fps":
		opts.FPS = 0
	}
	if old := one.stack.documents[0]; sameTree(edited.root, old.root) && edited.awaitsSize == old.awaitsSize && opts.Size == one.stack.opts.Size && opts.FPS == one.stack.opts.FPS {
		return d, nil
	}
	return one.Restore(newStack(opts, []*document{&edited}))
}

// Options returns what the stack was opened with, less any that edits have overruled.
func (s *Stack) Options() Options { return s.opts }
