package video

import (
	"fmt"
	"slices"

	"example.com/glview/scene"
)

// A Reader gives a clip's frames in any order, and quickest in sequence. It is
// for one goroutine at a time. Readers that keep in step share one decoder, and
// get the same pictures.
type Reader struct {
	clip    *Clip
	decoder *decoder
	latest  int // the frame that it last asked for

	recycles bool
	held     [2]*frame // the latest last
}

// NewReader returns a reader, which starts ffmpeg at its first Read and must be closed.
func (c *Clip) NewReader() *Reader { return &Reader{clip: c} }

// Recycle promises that no picture is looked at once two more have been read.
// Later frames then take its memory.
func (r *Reader) Recycle() { r.recycles = true }

// Read returns frame n, counted from 0.
func (r *Reader) Read(n int) (*scene.Picture, error) {
	c := r.clip
	if n < 0 || n >= c.Len() {
		return nil, fmt.Errorf("%s: there is no frame %d: it has %d, counted from 0", c.name, n, c.Len())
	}
	r.chooseDecoder(n).stop()
	f, err := r.decoder.read(n)
	if err != nil {
		return nil, err
	}
	if r.recycles {
		c.release(r.held[0])
		r.held = [...]*frame{r.held[1], f}
	}
	return f.picture, nil
}

// chooseDecoder sets the decoder for frame n. It returns the former one, if no reader needs that now.
func (r *Reader) chooseDecoder(n int) (unused *decoder) {
	c := r.clip
	c.mu.Lock()
	defer c.mu.Unlock()
	own, chosen := r.decoder, r.decoder
	if own != nil && own.readers > 1 && own.wanted != r.latest && own.wanted != n { // another has gone its own way
		chosen = nil
	}
	if chosen == nil || n < own.wanted {
		if i := slices.IndexFunc(c.decoders, func(d *decoder) bool { return d.wanted == n }); i >= 0 {
			chosen = c.decoders[i]
		}
	}
	if chosen == nil {
		chosen = &decoder{clip: c, keep: 1}
		c.decoders = append(c.decoders, chosen)
	}
	chosen.readers++
	unused = r.leave()
	r.decoder, r.latest, chosen.wanted = chosen, n, n
	return unused
}

// leave is called with the clip locked. It returns the decoder if this was its last reader.
func (r *Reader) leave() *decoder {
	d := r.decoder
	if d == nil {
		return nil
	}
	r.decoder = nil
	d.readers--
	if d.readers > 0 {
		return nil
	}
	r.clip.decoders = slices.DeleteFunc(r.clip.decoders, func(other *decoder) bool { return other == d })
	return d
}

// Close stops ffmpeg, unless other readers share it. A later Read starts it again.
func (r *Reader) Close() {
	r.clip.mu.Lock()
	unused := r.leave()
	r.clip.mu.Unlock()
	unused.stop()
}
