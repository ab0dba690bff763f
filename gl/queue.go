//go:build cgo

package gl

import (
	"errors"
	"image"
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// A queue is the pack buffers that submitted frames are read back into. With
// two, one frame crosses the bus while the host copies out the one before.
type queue struct {
	buffers              [2]packBuffer
	submitted, collected int
	video                []byte // the last frame that was collected as YUV
}

type packBuffer struct {
	id    uint32
	bytes int
}

func (q *queue) free() {
	for _, buffer := range q.buffers {
		gl.DeleteBuffers(1, &buffer.id)
	}
}

// Submit implements [scene.Queue].
func (c *canvas) Submit(f *scene.Frame, regions ...image.Rectangle) error {
	return c.submit(f, regions, func() { c.queue.enqueue(c.surface) })
}

// SubmitYUV is Submit for a frame that is to come back as planes, end to end.
func (c *canvas) SubmitYUV(f *scene.Frame, as prepare.Planes, regions ...image.Rectangle) error {
	return c.submit(f, regions, func() {
		var planes []*surface
		for _, t := range as.Of(&texture.Texture{Size: c.size, Kept: true, Storage: c.surface, Area: c.surface.area}) {
			plane := c.renderer.make(t, t.Bounds())
			defer c.renderer.release(plane)
			planes = append(planes, plane)
		}
		c.queue.enqueue(planes...)
	})
}

func (c *canvas) submit(f *scene.Frame, regions []image.Rectangle, readBack func()) error {
	if q := &c.queue; q.submitted-q.collected == len(q.buffers) {
		return errors.New("two frames are waiting: collect one first")
	}
	return c.draw(f, regions, readBack)
}

// enqueue starts to read surfaces of one format, end to end, into the next buffer.
func (q *queue) enqueue(planes ...*surface) {
	buffer, texels := &q.buffers[q.submitted%len(q.buffers)], 0
	for _, s := range planes {
		texels += s.area.Dx() * s.area.Dy()
	}
	if buffer.id == 0 {
		buffer.id = newBuffer()
	}
	gl.BindBuffer(gl.PIXEL_PACK_BUFFER, buffer.id)
	if bytes := texels * planes[0].panels[0].format.Bytes(); bytes != buffer.bytes {
		gl.BufferData(gl.PIXEL_PACK_BUFFER, bytes, nil, gl.STREAM_READ)
		buffer.bytes = bytes
	}
	first := 0
	for _, s := range planes {
		s.readToBuffer(s.area, first)
		first += s.area.Dx() * s.area.Dy()
	}
	gl.BindBuffer(gl.PIXEL_PACK_BUFFER, 0)
	gl.Flush()
	q.submitted++
}

// Collect implements [scene.Queue].
func (c *canvas) Collect() (*image.NRGBA, error) { return c.image(), c.collect(c.image().Pix) }

// CollectYUV is Collect for a frame from SubmitYUV.
func (c *canvas) CollectYUV() ([]byte, error) {
	q := &c.queue
	bytes := q.buffers[q.collected%len(q.buffers)].bytes
	q.video = slices.Grow(q.video[:0], bytes)[:bytes]
	return q.video, c.collect(q.video)
}

func (c *canvas) collect(to []byte) error {
	q := &c.queue
	if q.submitted == q.collected {
		return errors.New("no frame has been submitted")
	}
	return c.renderer.do(func() error {
		gl.BindBuffer(gl.PIXEL_PACK_BUFFER, q.buffers[q.collected%len(q.buffers)].id)
		if mapped := gl.MapBufferRange(gl.PIXEL_PACK_BUFFER, 0, len(to), gl.MAP_READ_BIT); mapped != nil {
			copy(to, unsafe.Slice((*byte)(mapped), len(to)))
			gl.UnmapBuffer(gl.PIXEL_PACK_BUFFER)
		}
		gl.BindBuffer(gl.PIXEL_PACK_BUFFER, 0)
		c.renderer.traffic += len(to)
		q.collected++
		return nil
	})
}
