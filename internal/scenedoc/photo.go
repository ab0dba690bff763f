package scenedoc

import (
	"cmp"
	"slices"

	"example.com/glview/internal/media/clip"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A photo is a large JPEG, of which a layer needs only the look. It is decoded
// once the layer's size is known, and no larger than that calls for.

const (
	leastPhotoPixels = 1 << 20

	// oversampling leaves the last of the shrinking to the renderer. Its filter then
	// hides that the decoder's is only an average.
	oversampling = 2
)

func (r *request) isLargeJPEG() bool {
	return r.info.MaxHalvings > 0 && r.info.Size.X*r.info.Size.Y >= leastPhotoPixels
}

// needsEveryPixel reports whether a layer has a key that works on its image's
// own pixels, or that draws it at sizes of its own.
func (s *settings) needsEveryPixel() bool {
	return s.inMask || s.filter.value == scene.Nearest ||
		cmp.Or(s.key.entry, s.mask.entry, s.andMask.entry, s.sheet.entry, s.cell.entry, s.step.entry, s.instances.entry) != nil
}

func (b *builder) showsPhoto(s *settings) bool {
	return s.image.given() && b.byKey[&s.image].isLargeJPEG() && !s.needsEveryPixel()
}

// reductionOf returns how much smaller a layer's photo can be decoded.
func (b *builder) reductionOf(l *timeline.Layer, s *settings) clip.Reduction {
	info, own, shown := b.byKey[&s.image].info, vecOf(l.PictureSize()), l.LargestSize(b.canvas)
	var r clip.Reduction
	for r.Halvings < info.MaxHalvings && l.Covers == nil { // a map may zoom far in
		shrink := float64(int(oversampling) << (r.Halvings + 1))
		if own.X < shrink*max(shown.X, 1) || own.Y < shrink*max(shown.Y, 1) {
			break
		}
		r = clip.Reduction{From: info.Size, Halvings: r.Halvings + 1}
	}
	return r
}

// loadPhoto is [builder.setLoading] for a layer that shows one, or numbered ones.
func (b *builder) loadPhoto(l *timeline.Layer, s *settings) (err error) {
	first := clip.Picture{Image: b.imageAt(s, &s.image), Cut: clip.Cut{Crop: s.crop.value}}
	first.Image.Reduction = b.reductionOf(l, s)
	if numbered, ok := l.Clip.(clip.Numbered); ok {
		numbered.Reduction = first.Image.Reduction
		l.Clip = numbered
	} else {
		l.Source = first
	}
	switch {
	case !b.preloaded[s]:
	case l.Source != nil && b.isBackdrop(l, s):
		l.Source = clip.Backdrop{Picture: first}
	default:
		if _, err = first.Image.Decode(true); err == nil {
			l.Source = nil
			l.Still, err = b.readFirst(first)
		}
	}
	return err
}

// isBackdrop reports whether a photo is the canvas itself, and is better left to
// the job, which may have no need to hold it whole.
func (b *builder) isBackdrop(l *timeline.Layer, s *settings) bool {
	isCanvas := s == b.bottom && l.PictureSize() == b.canvas && l.Covers == nil && s.hasOnly("image")
	return isCanvas && !b.byKey[&s.image].shared
}

func (s *settings) hasOnly(names ...string) bool {
	return !slices.ContainsFunc(s.keys(), func(k key) bool {
		written, _ := k.value.held()
		return written != nil && k.name != "name" && !slices.Contains(names, k.name)
	})
}
