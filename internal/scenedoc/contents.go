package scenedoc

import (
	"io/fs"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// maxDecodedBytes bounds a scene's pictures together, as RGBA.
const maxDecodedBytes = 4 << 30

// contents holds the pictures and tables that a scene names, each decoded once
// for each way in which it is read.
type contents struct {
	requests []*request // in the order they were written
	byUse    map[use]*request
	byKey    map[*setting[string]]*request
	bytes    int // that the pictures will take, once surveyed
}

func newContents(parts []part) *contents {
	c := &contents{byUse: map[use]*request{}, byKey: map[*setting[string]]*request{}}
	for _, p := range parts {
		for _, s := range p.layers {
			if s.key.given() && !s.keysScreen() || s.andMask.given() {
				c.request(&s.image, asStored)
			} else {
				c.request(&s.image, asSeen)
			}
			c.request(&s.mask, asStored)
			c.request(&s.andMask, asStored)
			c.request(&s.plate, asSeen)
			c.request(&s.garbage, asStored)
			c.request(&s.holdOut, asStored)
			c.request(&s.depth, asStored)
			c.request(&s.instances, asTable)
		}
	}
	return c
}

func (c *contents) request(path *setting[string], as reading) {
	if !path.given() {
		return
	}
	u := use{path.entry.document.file.sibling(path.value), as}
	r := c.byUse[u]
	if r == nil {
		r = &request{use: u, name: u, first: path.entry}
		c.byUse[u], c.requests = r, append(c.requests, r)
	}
	if c.byKey[path] = r; path.entry.name != "image" && r.single == nil {
		r.single = path.entry
	}
}

// survey reads the files and their headers, and stops at the first that takes
// the scene past a limit.
func (c *contents) survey(demos fs.FS, kept *decodeCache) error {
	for _, r := range c.requests {
		if err := kept.survey(r, demos); err != nil {
			return r.first.errorf("%w", err)
		}
		if r.isVideo && r.single != nil {
			return r.single.errorf("only an `image` can be a video; name one picture")
		}
		if len(r.numbered) > 1 && r.single != nil {
			return r.single.errorf("only an `image` can be numbered files; name one picture")
		}
		if c.bytes += r.bytes; c.bytes > maxDecodedBytes {
			return r.first.errorf("%s takes the scene's pictures over the limit of %d GiB, decoded; use fewer or smaller", r.file.path, maxDecodedBytes>>30)
		}
		if err := memory.Check(c.bytes); err != nil {
			return r.first.errorf("with %s, the scene %w; use fewer or smaller pictures", r.file.path, err)
		}
	}
	return nil
}

// decode decodes all the files in parallel, and reports the first bad one.
func (c *contents) decode() error {
	errs := make([]error, len(c.requests))
	for _, second := range []bool{false, true} { // a file's second reading may be able to share its first
		parallel.Each(len(c.requests), func(i int) {
			r := c.requests[i]
			twin := c.byUse[r.name.twin()]
			switch {
			case second != (r.as == asStored && twin != nil):
			case second && twin.servesBothReadings():
				r.data, r.image, r.video = nil, twin.image, twin.video
			default:
				errs[i] = r.decode()
			}
		})
	}
	for i, err := range errs {
		if err != nil {
			return c.requests[i].first.errorf("%w", err)
		}
	}
	return nil
}

// picture returns nil if the key is absent.
func (c *contents) picture(path *setting[string]) *scene.Picture {
	if !path.given() {
		return nil
	}
	return c.byKey[path].image.Picture
}

// instances returns nil if the key is absent.
func (c *contents) instances(path *setting[string]) *timeline.Instances {
	if !path.given() {
		return nil
	}
	return c.byKey[path].instances
}
