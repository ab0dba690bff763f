//go:build cgo

package gl

import (
	"errors"
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/scene"
)

// A queue is the pack buffers that submitted frames are read back into. With
// two, one frame crosses the bus while the host copies out the one before.
type queue struct {
	buffers              [2]uint32
	submitted, collected int
}

func (q *queue) free() { gl.DeleteBuffers(int32(len(q.buffers)), &new(q.buffers)[0]) }

// Submit implements [scene.Queue].
func (c *canvas) Submit(f *scene.Frame, regions ...image.Rectangle) error {
	q := &c.queue
	if q.submitted-q.collected == len(q.buffers) {
		return errors.New("two frames are waiting: collect one first")
	}
	return c.draw(f, regions, func() {
		buffer := q.buffers[q.submitted%len(q.buffers)]
		isNew := buffer == 0
		if isNew {
			gl.GenBuffers(1, &buffer)
			q.buffers[q.submitted%len(q.buffers)] = buffer
		}
		gl.BindBuffer(gl.PIXEL_PACK_BUFFER, buffer)
		if isNew {
			gl.BufferData(gl.PIXEL_PACK_BUFFER, 4*c.size.X*c.size.Y, nil, gl.STREAM_READ)
		}
		c.surface.readToBuffer(c.surface.area, 0)
		gl.BindBuffer(gl.PIXEL_PACK_BUFFER, 0)
		gl.Flush()
		q.submitted++
	})
}

// Collect implements [scene.Queue].
func (c *canvas) Collect() (*image.NRGBA, error) {
	q := &c.queue
	if q.submitted == q.collected {
		return nil, errors.New("no frame has been submitted")
	}
	img := c.image()
	return img, c.renderer.do(func() error {
		gl.BindBuffer(gl.PIXEL_PACK_BUFFER, q.buffers[q.collected%len(q.buffers)])
		gl.GetBufferSubData(gl.PIXEL_PACK_BUFFER, 0, len(img.Pix), unsafe.Pointer(&img.Pix[0]))
		gl.BindBuffer(gl.PIXEL_PACK_BUFFER, 0)
		q.collected++
		return nil
	})
}
