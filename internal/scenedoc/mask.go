package scenedoc

import (
	"cmp"
	"image"
	"slices"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/media/clip"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

func maskType() valueType[*yaml.Node] {
	expects := "the name of a picture or video, or a layer such as {text: Hi}"
	return valueType[*yaml.Node]{expects, anyOf(pathType().shape, defined("layer")), func(n *yaml.Node) (*yaml.Node, bool) {
		return n, n.Value != "" || n.Kind == yaml.MappingNode
	}}
}

// hasStillMask reports whether a layer's mask is one picture and no more, which
// need not be drawn as a layer.
func (b *builder) hasStillMask(s *settings) bool {
	m := s.maskLayer
	if m == nil || !m.image.given() || len(s.mask.value.Content) > 2 || keyIndex(s.mask.value, "<<") >= 0 {
		return false
	}
	source := b.byKey[&m.image]
	return !source.isVideo && source.piped.Source == nil && len(source.numbered) <= 1 && source.image.Frames == nil
}

// stillMask returns nothing if the layer has another kind of mask.
func (b *builder) stillMask(s *settings) clip.Image {
	if !b.hasStillMask(s) {
		return clip.Image{}
	}
	return b.imageAt(s.maskLayer, &s.maskLayer.image)
}

// setMask builds a mask that is a layer, on a canvas as large as what it masks.
func (b *builder) setMask(l *timeline.Layer, s *settings) error {
	if s.maskLayer == nil || b.hasStillMask(s) {
		return nil
	}
	size := b.largestSize(l)
	if err := scene.CheckSize(size); err != nil {
		return s.mask.errorf("its %w; make the layer smaller", err)
	}
	m := b.matched(s.maskLayer, s)
	layers, err := b.layersOn(size, s, []*settings{m})
	if err != nil {
		return err
	}
	if m.image.given() && !m.isPlaced() && !m.at.given() {
		layers[0].Fit = timeline.Stretch
	}
	l.MaskGroup = &timeline.Group{Size: size, Layers: layers}
	l.MaskByAlpha, err = b.masksByAlpha(&layers[0], m)
	return err
}

// largestSize returns the size of a layer before it is fitted or scaled: if that changes, the largest.
func (b *builder) largestSize(l *timeline.Layer) image.Point {
	switch {
	case l.Picture != nil:
		return l.Picture.Size()
	case l.Group != nil:
		return l.Group.Size
	case l.Text != "":
		if size, _ := l.TextSize(b.canvas, l.From); size != (image.Point{}) { // it has been checked
			return size
		}
	}
	size := image.Pt(1, 1)
	for _, k := range l.Size {
		size = image.Pt(max(size.X, int(k.Value.X)), max(size.Y, int(k.Value.Y)))
	}
	if len(l.Size) > 0 {
		return size
	}
	longest := func(lengths timeline.Track[timeline.Number], usual int) int {
		if len(lengths) == 0 {
			return usual
		}
		key := slices.MaxFunc(lengths, func(a, b timeline.Keyframe[timeline.Number]) int { return cmp.Compare(a.Value, b.Value) })
		return max(int(key.Value), 1)
	}
	return image.Pt(longest(l.Width, b.canvas.X), longest(l.Height, b.canvas.Y))
}

// matched returns a mask that was made for its image, cut as that is: cropped if
// it is as large, and timed alike if it is as long.
func (b *builder) matched(mask, masked *settings) *settings {
	own, other := b.byKey[&mask.image], b.byKey[&masked.image]
	if own == nil || other == nil {
		return mask
	}
	m := b.variantOf(mask)
	if own.image.Picture.Size() == other.image.Picture.Size() && !mask.isPlaced() {
		m.crop = cmp.Or(mask.crop, masked.crop)
	}
	if !areAsLong(own, other) || !mask.keepsOwnPace() || mask.sheet.given() || masked.sheet.given() {
		return m
	}
	m.loop, m.rate = cmp.Or(mask.loop, masked.loop), masked.rate
	if own.isVideo {
		m.trim = cmp.Or(mask.trim, masked.trim)
	}
	m.cell = masked.cell
	m.cell.value = slices.Clone(m.cell.value)
	for i := range m.cell.value { // a mask's times count from its layer's start
		m.cell.value[i].Time -= masked.from.value
	}
	return m
}

// areAsLong reports whether two videos, or two other runs of pictures, match frame for frame.
func areAsLong(a, b *request) bool {
	if a.isVideo || b.isVideo {
		const slack = 2 // editors often export a frame more or less
		return a.isVideo && b.isVideo && max(a.video.Len()-b.video.Len(), b.video.Len()-a.video.Len()) <= slack
	}
	frames := func(r *request) int { return max(len(r.numbered), len(r.image.Frames)) }
	return frames(a) > 1 && frames(a) == frames(b)
}

// variantOf returns a copy of a layer's settings that the builder may change.
func (b *builder) variantOf(s *settings) *settings {
	v := new(*s)
	for i, key := range v.pictureKeys() {
		if r := b.byKey[s.pictureKeys()[i].path]; r != nil {
			b.byKey[key.path] = r
		}
	}
	if r := b.byKey[&s.instances]; r != nil {
		b.byKey[&v.instances] = r
	}
	b.preloaded[v] = b.preloaded[s]
	if b.pace.videos[s] {
		b.pace.videos[v] = true
	}
	return v
}

// masksByAlpha reports whether the shape of a layer lies in its alpha, and not in its grey level.
func (b *builder) masksByAlpha(l *timeline.Layer, s *settings) (bool, error) {
	switch {
	case s.layers.given():
		for i, child := range s.children {
			if byAlpha, err := b.masksByAlpha(&l.Group.Layers[i], child); !byAlpha {
				return false, err
			}
		}
		return !s.background.given(), nil
	case !s.image.given():
		return !s.color.given() || s.layerKind() != paneLayer, nil
	case s.key.given():
		return true, nil
	case b.byKey[&s.image].isSolid():
		return false, nil
	case l.Feed != nil:
		return true, nil
	}
	byAlpha, err := anyMasksByAlpha(b.wholePictures(l, s))
	if err != nil {
		return false, b.locate(s, err)
	}
	return byAlpha, nil
}

// wholePictures returns what a layer shows, before any crop.
func (b *builder) wholePictures(l *timeline.Layer, s *settings) timeline.Clip {
	switch c := l.Clip.(type) {
	case clip.Video:
		c.Cut = clip.Cut{}
		return c
	case clip.Numbered:
		c.Cut = clip.Cut{}
		return c
	}
	return clip.Picture{Image: b.imageAt(s, &s.image), Frames: len(b.byKey[&s.image].image.Frames)}
}

// anyMasksByAlpha looks at a clip's first, middle and last pictures, since a wipe may begin or end solid.
func anyMasksByAlpha(c timeline.Clip) (bool, error) {
	reader := c.Open()
	defer reader.Close()
	for _, index := range slices.Compact([]int{0, c.Len() / 2, c.Len() - 1}) {
		still, err := reader.Read(index)
		if err != nil || prepare.MasksByAlpha(still.Picture) {
			return err == nil, err
		}
	}
	return false, nil
}
