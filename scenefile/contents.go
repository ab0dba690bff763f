package scenefile

import (
	"fmt"
	"io/fs"

	"example.com/glview/imagefile"
	"example.com/glview/internal/parallel"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// contents holds the pictures and tables that a scene names, each decoded once.
type contents struct {
	requests []*request // in the order they were written
	byFile   map[use]*request
	stills   []*setting[string] // the keys that take one file only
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
	numbered  []file // if the name is a pattern; image is the first
	instances *timeline.Instances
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
		if path != &s.image {
			c.stills = append(c.stills, path)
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
	for _, path := range c.stills {
		if r := c.byFile[useOf(path)]; len(r.numbered) > 1 {
			return path.errorf("only an `image` can be numbered files; name one picture")
		}
	}
	return nil
}

func (r *request) decode(demos fs.FS) (err error) {
	if r.asTable {
		var data []byte
		if data, err = r.file.read(demos, maxDataBytes); err == nil {
			r.instances, err = readInstances(r.file.path, data, scene.MaxPlacements)
		}
		return err
	}
	if r.numbered, err = r.file.numbered(demos); err != nil {
		return err
	}
	first := r.file
	if r.numbered != nil {
		first = r.numbered[0]
	}
	r.image, err = first.decodeImage(demos)
	return err
}

func (f file) decodeImage(demos fs.FS) (*imagefile.Image, error) {
	data, err := f.read(demos, maxDataBytes)
	if err != nil {
		return nil, err
	}
	img, err := imagefile.Decode(data, imagefile.ReadOptions{})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.path, err)
	}
	return img, nil
}

// picture returns nil if the key is absent.
func (c *contents) picture(path *setting[string]) *scene.Picture {
	if !path.given() {
		return nil
	}
	return c.byFile[useOf(path)].image.Picture
}

// instances returns nil if the key is absent.
func (c *contents) instances(path *setting[string]) *timeline.Instances {
	if !path.given() {
		return nil
	}
	return c.byFile[useOf(path)].instances
}
