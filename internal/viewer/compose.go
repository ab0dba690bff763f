package viewer

import (
	"image/color"

	"example.com/glview/internal/core/snapshot"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// An order is all that a composer needs. Nothing in it changes afterwards.
type order struct {
	recipe
	numbers    map[*timeline.Layer]int
	shown      []bool // for each layer
	sheetLayer *timeline.Layer
	last       views
}

// Views are the frames on show. They share nothing with a player, and never change.
type views struct {
	frame, before *scene.Frame
	beforeLabel   string
	nodes         []node // of frame
}

// A composer makes views. It reads files and seeks in videos, and so can be slow.
type composer struct{ current, saved player }

// A player follows a scene through its edits. The zero value has none.
type player struct {
	*timeline.Player
	scene *timeline.Scene
}

func (p *player) follow(s *timeline.Scene) {
	switch {
	case p.Player == nil:
		p.Player = endless(s).Play()
	case p.scene != s:
		p.Switch(endless(s)) // or each step of a slider would start its videos again
	}
	p.scene = s
}

func (p *player) close() {
	if p.Player != nil {
		p.Close()
	}
	*p = player{}
}

func (c *composer) close() {
	c.current.close()
	c.saved.close()
}

// compose keeps the last good frame if it fails.
func (c *composer) compose(o order) (made views, err error) {
	if c.saved.scene != o.saved {
		c.saved.close()
	}
	c.current.follow(o.scene)
	if l := o.sheetLayer; l != nil {
		made.frame = &scene.Frame{Size: l.Picture.Size(), Layers: []scene.Layer{{Picture: l.Picture, Key: l.Key, Mask: l.Mask, AndMask: l.AndMask}}}
		made.nodes = []node{{Layer: &made.frame.Layers[0], layer: o.sheet, canvas: made.frame.Size, space: editor.Canvas()}}
	} else if made.frame, made.nodes, err = o.visible(c.current, o.numbers, o.frame); err != nil {
		made.frame, made.nodes = o.last.frame, o.last.nodes
	}
	if o.wipe {
		made.before, made.beforeLabel = c.earlier(o, made.frame)
	}
	return made, err
}

func hide(l *scene.Layer) { *l = scene.Layer{Placements: []scene.Placement{}} }

// visible returns a frame without the layers that the user has hidden.
func (o order) visible(p player, numbers map[*timeline.Layer]int, n int) (*scene.Frame, []node, error) {
	whole, err := p.Frame(n)
	if err != nil {
		return nil, nil, err
	}
	frame := snapshot.Clone(whole)
	nodes := nodesOf(frame, p.Origins(), numbers, editor.Canvas())
	o.hideAmong(nodes)
	if o.flaws {
		keepScreenKeyed(frame)
	}
	return frame, nodes, nil
}

// hideAmong takes a hidden mask off its layer, which then shows whole.
func (o order) hideAmong(nodes []node) {
	for _, n := range nodes {
		o.hideAmong(n.group)
		o.hideAmong(n.mask)
		if len(n.mask) > 0 && !o.shown[n.mask[0].layer] {
			n.MaskGroup = nil
		}
		if !o.shown[n.layer] {
			hide(n.Layer)
		}
	}
}

// keepScreenKeyed hides all but a frame's screen-keyed layers, if it has any.
// Over a background their flaws would not show.
func keepScreenKeyed(f *scene.Frame) (found bool) {
	var others []*scene.Layer
	for i := range f.Layers {
		if l := &f.Layers[i]; l.Screen != nil || l.Group != nil && keepScreenKeyed(l.Group) {
			found, l.Effects = true, scene.Effects{}
		} else {
			others = append(others, l)
		}
	}
	if found {
		f.Background = color.NRGBA{}
		for _, l := range others {
			hide(l)
		}
	}
	return found
}

// earlier returns the wipe's "before", and what it is: the scene without its
// unsaved edits or, with none, without its effects.
func (c *composer) earlier(o order, after *scene.Frame) (*scene.Frame, string) {
	if o.saved != o.scene && o.sheet < 0 && o.saved.Size == after.Size {
		if numbers := numbersOf(o.saved); len(numbers) == len(o.shown) {
			c.saved.follow(o.saved)
			if frame, _, err := o.visible(c.saved, numbers, min(o.frame, o.saved.Frames()-1)); err == nil {
				return frame, "Before edits"
			}
		}
	}
	frame, stripped := clone(after), false
	for l := range eachLayer(frame) {
		stripped = strip(l) || stripped
	}
	if !stripped && len(frame.Layers) > 1 {
		frame.Layers = frame.Layers[:1]
		return frame, "Bottom layer"
	}
	return frame, "No keys, masks, effects or fog"
}

// strip takes off what changes a layer's looks, and reports whether there was any.
func strip(l *scene.Layer) bool {
	if l.Fog != nil {
		hide(l)
		return true
	}
	had := l.Effects != scene.Effects{} || l.Tint != scene.Tint{}
	l.Effects, l.Tint = scene.Effects{}, scene.Tint{}
	isCut := l.Key != nil || l.Screen != nil || l.Mask != nil || l.MaskGroup != nil || l.AndMask != nil
	if isCut && (l.Picture != nil || l.Group != nil) { // a pane's mask may be its letters
		l.Key, l.Screen, l.Mask, l.MaskGroup, l.AndMask, l.Blend = nil, nil, nil, nil, nil, scene.Over
		return true
	}
	return had
}
