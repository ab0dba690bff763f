package scenedoc

import (
	"io/fs"
	"slices"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/media/clip"
)

// maxDecodedBytes bounds the pictures that a scene shows throughout, as RGBA.
const maxDecodedBytes = 4 << 30

// contents holds the pictures and tables that a scene names, each one once.
type contents struct {
	requests []*request // in the order they were written
	byUse    map[use]*request
	byKey    map[*setting[string]]*request
	bytes    int // that the pictures are likely to take at one time, once surveyed
}

// A pictureKey is a key that names a picture, and how that is decoded.
type pictureKey struct {
	path *setting[string]
	mode clip.ColourMode
}

func (s *settings) pictureKeys() []pictureKey {
	return []pictureKey{
		{&s.image, s.imageMode()}, {&s.andMask, clip.Stored},
		{&s.plate, clip.Converted}, {&s.garbage, clip.Stored}, {&s.holdOut, clip.Stored}, {&s.depth, clip.Stored},
	}
}

// imageMode leaves alone the values of a mask, and of a picture that a key or an AND mask works on.
func (s *settings) imageMode() clip.ColourMode {
	if (s.key.given() || s.inMask) && !s.keysScreen() || s.andMask.given() {
		return clip.Stored
	}
	return clip.Converted
}

func newContents(parts []part) *contents {
	c := &contents{byUse: map[use]*request{}, byKey: map[*setting[string]]*request{}}
	hasMap := hasMapKey(parts)
	for _, p := range parts {
		c.add(p.layers, hasMap)
	}
	return c
}

// add asks for the files of a list of layers.
func (c *contents) add(layers []*settings, hasMap bool) {
	for s := range within(layers...) {
		for _, key := range s.pictureKeys() {
			c.request(key.path, use{})
		}
		if s.instances.given() {
			c.request(&s.instances, use{isTable: true, reading: s.trackOptions(hasMap)})
		}
	}
}

func (c *contents) request(path *setting[string], u use) {
	if !path.given() {
		return
	}
	u.file = fileOf(path)
	r := c.byUse[u]
	if r == nil {
		r = &request{name: u, first: path.entry, findings: findings{file: u.file}}
		c.byUse[u], c.requests = r, append(c.requests, r)
	}
	c.byKey[path] = r
	if path.entry.name != "image" && path.entry.name != "mask" && r.single == nil {
		r.single = path.entry
	}
}

// keep has a layer's pictures decoded at once, and for good.
func (c *contents) keep(s *settings) {
	for _, key := range s.pictureKeys() {
		r := c.byKey[key.path]
		if r == nil {
			continue
		}
		if !slices.Contains(r.keep, key.mode) {
			r.keep = append(r.keep, key.mode)
		}
		r.keepWhole = r.keepWhole || key.path != &s.image || s.needsEveryPixel()
	}
}

// survey reads the files and their headers, and stops at the first that takes
// the scene past a limit.
func (c *contents) survey(demos fs.FS, earlier *decodeCache) error {
	var kept, others, largestOther int // bytes
	for _, r := range c.requests {
		if err := earlier.survey(r, demos); err != nil {
			return r.first.errorf("%w", err)
		}
		if !r.name.isTable {
			r.data = nil
		}
		if err := r.checkSingle(); err != nil {
			return err
		}
		if r.keep == nil {
			others, largestOther = others+r.info.Bytes, max(largestOther, r.info.Bytes)
			continue
		}
		if kept += r.info.Bytes; kept > maxDecodedBytes {
			return r.first.errorf("%s takes the scene's pictures over the limit of %d GiB, decoded; use fewer or smaller, or show each for a time with `from` and `until`",
				r.file.path, maxDecodedBytes>>30)
		}
		if err := memory.Check(kept); err != nil {
			return r.first.errorf("with %s, the scene %w; use fewer or smaller pictures", r.file.path, err)
		}
	}
	const heldAtOnce = 4 // two that dissolve, and two that are loaded ahead
	c.bytes = kept + min(others, heldAtOnce*largestOther)
	return nil
}

func (r *request) checkSingle() error {
	switch {
	case r.single != nil && (r.isVideo || r.piped.Source != nil):
		return r.single.errorf("only an `image` or a `mask` can be a video; name one picture")
	case r.single != nil && len(r.numbered) > 1:
		return r.single.errorf("only an `image` or a `mask` can be numbered files; name one picture")
	}
	return nil
}

// decode works on all the files in parallel, and reports the first bad one.
func (c *contents) decode() error {
	errs := make([]error, len(c.requests))
	parallel.Each(len(c.requests), func(i int) { errs[i] = c.requests[i].decode() })
	for i, err := range errs {
		if err != nil {
			return c.requests[i].first.errorf("%w", err)
		}
	}
	return nil
}

// imageAt returns the picture file that one of a layer's keys names, if any.
func (c *contents) imageAt(s *settings, path *setting[string]) clip.Image {
	for _, key := range s.pictureKeys() {
		if key.path == path && path.given() {
			return c.byKey[path].as(key.mode)
		}
	}
	return clip.Image{}
}
