package scenefile

import (
	"fmt"
	"io/fs"

	"example.com/glview/imagefile"
	"example.com/glview/internal/parallel"
	"example.com/glview/scene"
)

// contents holds the pictures and tables that a scene names, each decoded once.
type contents struct {
	requests []*request // in the order they were written
	byFile   map[use]*request
}

// A use is a file and the way it is to be read.
type use struct {
	file    file
	asTable bool
}

type request struct {
	use
	first *entry // the key that errors are reported at

	image     *imagefile.Image
	instances []scene.Placement
	err       error
}

func useOf(path *setting[string]) use {
	return use{path.entry.document.file.sibling(path.value), path.entry.name == "instances"}
}

// request notes the files that a layer names.
func (c *contents) request(s *settings) {
	for _, path := range [...]*setting[string]{&s.image, &s.mask, &s.andMask, &s.depth, &s.instances} {
		if !path.given() {
			continue
		}
		if u := useOf(path); c.byFile[u] == nil {
			c.byFile[u] = &request{use: u, first: path.entry}
			c.requests = append(c.requests, c.byFile[u])
		}
	}
}

// decode reads all the files in parallel, and reports the first bad one.
func (c *contents) decode(demos fs.FS) error {
	parallel.Each(len(c.requests), func(i int) { c.requests[i].err = c.requests[i].decode(demos) })
	for _, r := range c.requests {
		if r.err != nil {
			return r.first.errorf("%w", r.err)
		}
	}
	return nil
}

func (r *request) decode(demos fs.FS) error {
	data, err := r.file.read(demos, maxDataBytes)
	if err != nil {
		return err
	}
	if r.asTable {
		r.instances, err = readInstances(r.file.path, data, scene.MaxPlacements)
		return err
	}
	if r.image, err = imagefile.Decode(data); err != nil {
		return fmt.Errorf("%s: %w", r.file.path, err)
	}
	return nil
}

func (c *contents) image(path *setting[string]) *imagefile.Image { return c.byFile[useOf(path)].image }

// picture returns nil if the key is absent.
func (c *contents) picture(path *setting[string]) *scene.Picture {
	if !path.given() {
		return nil
	}
	return c.image(path).Picture
}

// instances returns nil if the key is absent.
func (c *contents) instances(path *setting[string]) []scene.Placement {
	if !path.given() {
		return nil
	}
	return c.byFile[useOf(path)].instances
}
