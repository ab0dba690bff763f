package clip

import (
	"sync"

	"example.com/glview/internal/base/cache"
	"example.com/glview/timeline"
)

// A Sequence is a list of files.
type Sequence struct{ Files []*File }

// Numbered is a clip with a file for each picture.
type Numbered struct {
	*Sequence
	Mode      ColourMode
	Reduction Reduction
	Cut       Cut
}

// Len implements [timeline.Clip].
func (c Numbered) Len() int { return len(c.Files) }

// Open implements [timeline.Clip].
func (c Numbered) Open() timeline.ClipReader {
	size := c.Files[0].size
	return &numberedReader{Numbered: c, bytes: 4 * size.X * size.Y}
}

// readAhead is how many pictures are decoded while the current one is drawn.
const readAhead = 2

// A numberedReader keeps as many pictures as fit a cache, so a short loop is
// decoded once and a long run does not pile up.
type numberedReader struct {
	Numbered
	pictures cache.Cache[int, *pendingPicture]
	bytes    int // of the latest picture, as a guess at the next
	decoding sync.WaitGroup
}

// A pendingPicture holds its reader, so that other layers can share the file.
type pendingPicture struct {
	reader timeline.ClipReader
	wait   func() (timeline.Still, error)
}

func (r *numberedReader) Read(index int) (timeline.Still, error) {
	still, err := r.start(index).wait()
	if err != nil {
		return still, err
	}
	r.bytes = still.Picture.Bytes()
	for ahead := range readAhead {
		r.start((index + 1 + ahead) % r.Len())
	}
	r.pictures.EndFrame()
	return still, nil
}

func (r *numberedReader) start(index int) *pendingPicture {
	return r.pictures.Get(index, func() (*pendingPicture, int) {
		p := &pendingPicture{reader: Picture{Image: Image{r.Files[index], r.Mode, r.Reduction}, Cut: r.Cut}.Open()}
		p.wait = sync.OnceValues(func() (timeline.Still, error) { return p.reader.Read(0) })
		r.decoding.Go(func() { _, _ = p.wait() }) // Read reports the error, if it gets this far
		return p, r.bytes
	})
}

func (r *numberedReader) Close() { r.decoding.Wait() }
