//go:build cgo

package gl

import (
	"image"
	"math/bits"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/texture"
)

// Texture units.
const (
	poolUnit = iota
	recordsUnit
	listsUnit
	beforeUnit
	unitsUsed = texture.MaxInputs // by a pass, whose inputs start at unit 0
)

// maxStoreBytes bounds the GPU memory that one store takes.
const maxStoreBytes = 1 << 30

// A store is an array that shaders index: see storage.glsl.
type store struct {
	unit            uint32
	words           int // in each element: 1 or 4
	rowShift        int // of a 2D texture; 0 for a buffer texture
	capacity, limit int // in elements
	texture, buffer uint32
	traffic         *int // counts the bytes that are written
}

func newTexture(unit, target uint32) (texture uint32) {
	gl.GenTextures(1, &texture)
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(target, texture)
	if target == gl.TEXTURE_2D { // an integer texture is incomplete with any other filter
		gl.TexParameteri(target, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
		gl.TexParameteri(target, gl.TEXTURE_MAG_FILTER, gl.NEAREST)
	}
	return texture
}

func newBuffer() (buffer uint32) {
	gl.GenBuffers(1, &buffer)
	return buffer
}

// newStore takes a buffer texture, which is faster, unless a 2D texture holds
// much more: OpenGL promises a buffer only 65,536 elements.
func (r *Renderer) newStore(unit uint32, words int) store {
	limits := r.limits
	s := store{unit: unit, words: words, limit: limits.BufferTexels, traffic: &r.traffic}
	shift := min(bits.Len(uint(limits.TextureSide))-1, 13)
	if flat := limits.TextureSide << shift; flat > 4*s.limit {
		s.rowShift, s.limit = shift, flat
	} else {
		s.buffer = newBuffer()
	}
	s.limit = min(s.limit, maxStoreBytes/(4*words))
	s.texture = newTexture(unit, s.target())
	s.resize(1)
	return s
}

func (s *store) target() uint32 {
	if s.rowShift > 0 {
		return gl.TEXTURE_2D
	}
	return gl.TEXTURE_BUFFER
}

func (s *store) formats() (internal, external uint32) {
	if s.words == 4 {
		return gl.RGBA32UI, gl.RGBA_INTEGER
	}
	return gl.R32UI, gl.RED_INTEGER
}

func (s *store) bind() {
	gl.ActiveTexture(gl.TEXTURE0 + s.unit)
	gl.BindTexture(s.target(), s.texture)
	if s.rowShift == 0 {
		gl.BindBuffer(gl.TEXTURE_BUFFER, s.buffer)
	}
}

func (s *store) free() {
	gl.DeleteTextures(1, &s.texture)
	gl.DeleteBuffers(1, &s.buffer)
}

// resize loses what the store held.
func (s *store) resize(elements int) {
	s.bind()
	s.capacity = min(elements, s.limit)
	internal, external := s.formats()
	if s.rowShift > 0 {
		gl.TexImage2D(gl.TEXTURE_2D, 0, int32(internal), 1<<s.rowShift, int32((s.capacity-1)>>s.rowShift+1), 0, external, gl.UNSIGNED_INT, nil)
		return
	}
	gl.BufferData(gl.TEXTURE_BUFFER, 4*s.words*s.capacity, nil, gl.DYNAMIC_DRAW)
	gl.TexBuffer(gl.TEXTURE_BUFFER, internal, s.buffer)
}

// renew makes room for a new filling of this many elements, as [storageBuffer.renew] does.
func (s *store) renew(elements int) { s.resize(roundedUp(elements)) }

// write copies data, a whole number of elements, to the store from element at on.
func write[T any](s *store, at int, data []T) {
	if len(data) == 0 {
		return
	}
	size := 4 * s.words
	bytes := bytesOf(data)
	*s.traffic += len(bytes)
	s.bind()
	if s.rowShift == 0 {
		gl.BufferSubData(gl.TEXTURE_BUFFER, at*size, len(bytes), unsafe.Pointer(&bytes[0]))
	} else {
		s.writeRows(at, len(bytes)/size, unsafe.Pointer(&bytes[0]))
	}
}

// writeRows fills a 2D store from memory or, given nil, from the bound unpack buffer.
func (s *store) writeRows(at, count int, from unsafe.Pointer) {
	_, external := s.formats()
	defer gl.PixelStorei(gl.UNPACK_SKIP_PIXELS, 0)
	for row, done := 1<<s.rowShift, 0; done < count; {
		x, y := (at+done)%row, (at+done)/row
		width, height := min(row-x, count-done), 1
		if width == row {
			height = (count - done) / row
		}
		gl.PixelStorei(gl.UNPACK_SKIP_PIXELS, int32(done))
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, int32(x), int32(y), int32(width), int32(height), external, gl.UNSIGNED_INT, from)
		done += width * height
	}
}

// copyIn copies a part of a surface to the store, without leaving the device.
func (s *store) copyIn(at int, from *surface, part image.Rectangle) {
	defer gl.BindBuffer(gl.PIXEL_PACK_BUFFER, 0)
	if s.rowShift == 0 {
		gl.BindBuffer(gl.PIXEL_PACK_BUFFER, s.buffer)
		from.readToBuffer(part, at)
		return
	}
	staging := newBuffer()
	defer gl.DeleteBuffers(1, &staging)
	gl.BindBuffer(gl.PIXEL_PACK_BUFFER, staging)
	gl.BufferData(gl.PIXEL_PACK_BUFFER, 4*part.Dx()*part.Dy(), nil, gl.STREAM_COPY)
	from.readToBuffer(part, 0)
	gl.BindBuffer(gl.PIXEL_UNPACK_BUFFER, staging)
	s.bind()
	s.writeRows(at, part.Dx()*part.Dy(), nil)
	gl.BindBuffer(gl.PIXEL_UNPACK_BUFFER, 0)
}
