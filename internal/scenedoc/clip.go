package scenedoc

import (
	"io/fs"
	"sync"

	"example.com/glview/internal/base/cache"
	"example.com/glview/timeline"
)

// A fileClip is numbered files, which are decoded as they are needed.
type fileClip struct {
	files  []file
	as     reading
	demos  fs.FS
	cutter cutter
}

func (c *fileClip) Len() int                  { return len(c.files) }
func (c *fileClip) Open() timeline.ClipReader { return &fileReader{fileClip: c} }

// readAhead is how many pictures are decoded while the current one is drawn.
const readAhead = 2

// A fileReader keeps as many pictures as fit a cache, so a short loop is
// decoded once and a long run does not pile up.
type fileReader struct {
	*fileClip
	pictures cache.Cache[int, func() (timeline.Still, error)]
	bytes    int // of the latest picture, as a guess at the next
	decoding sync.WaitGroup
}

func (r *fileReader) Read(index int) (timeline.Still, error) {
	still, err := r.start(index)()
	if err != nil {
		return still, err
	}
	r.bytes = still.Picture.Bytes()
	for ahead := range readAhead {
		r.start((index + 1 + ahead) % len(r.files))
	}
	r.pictures.EndFrame()
	return still, nil
}

// start returns a function that waits for a picture.
func (r *fileReader) start(index int) func() (timeline.Still, error) {
	return r.pictures.Get(index, func() (func() (timeline.Still, error), int) {
		wait := sync.OnceValues(func() (timeline.Still, error) {
			data, err := r.files[index].read(r.demos, maxDataBytes)
			if err != nil {
				return timeline.Still{}, err
			}
			source, err := use{r.files[index], r.as}.decodeImage(data)
			if err != nil {
				return timeline.Still{}, err
			}
			return r.cutter.cut(source, newDerived())
		})
		r.decoding.Go(func() { _, _ = wait() }) // Read reports the error, if it gets this far
		return wait, r.bytes
	})
}

func (r *fileReader) Close() { r.decoding.Wait() }
