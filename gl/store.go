//go:build cgo

package gl

import (
	"math/bits"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Texture units.
const (
	poolUnit = iota
	recordsUnit
	listsUnit
	beforeUnit
	unitsUsed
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

// newStore takes a buffer texture, which is faster, unless a 2D texture holds
// much more: OpenGL promises a buffer only 65,536 elements.
func newStore(unit uint32, words int, limits Limits) store {
	s := store{unit: unit, words: words, limit: limits.BufferTexels}
	shift := min(bits.Len(uint(limits.TextureSide))-1, 13)
	if flat := limits.TextureSide << shift; flat > 4*s.limit {
		s.rowShift, s.limit = shift, flat
	} else {
		gl.GenBuffers(1, &s.buffer)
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
	gl.BindBuffer(gl.TEXTURE_BUFFER, s.buffer)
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

// reserve makes room for a new filling of this many elements.
func (s *store) reserve(elements int) {
	if elements > s.capacity {
		s.resize(elements + elements/2)
	}
}

// write copies data, a whole number of elements, to the store from element at on.
func write[T any](s *store, at int, data []T) {
	if len(data) == 0 {
		return
	}
	size := 4 * s.words
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&data[0])), len(data)*int(unsafe.Sizeof(data[0])))
	s.bind()
	if s.rowShift == 0 {
		gl.BufferSubData(gl.TEXTURE_BUFFER, at*size, len(bytes), unsafe.Pointer(&bytes[0]))
		return
	}
	_, external := s.formats()
	for row := 1 << s.rowShift; len(bytes) > 0; {
		x, left := at%row, len(bytes)/size
		width, height := min(row-x, left), 1
		if width == row {
			height = left / row
		}
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, int32(x), int32(at/row), int32(width), int32(height), external, gl.UNSIGNED_INT, unsafe.Pointer(&bytes[0]))
		at, bytes = at+width*height, bytes[width*height*size:]
	}
}
