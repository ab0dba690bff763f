//go:build cgo

package gl

import (
	"math/bits"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// The bindings of the shader storage buffers. OpenGL ES promises four.
const (
	recordsBinding = iota
	listsBinding
	placementsBinding
	masksBinding
	bindingsUsed
)

// A storageBuffer is an array that one compute shader writes and the next reads.
type storageBuffer struct{ id uint32 }

// renew gives the buffer fresh memory, so that nothing waits for the passes that
// still read the old, and binds it for [upload]. Drivers recycle memory best if
// it comes in few sizes.
func (s *storageBuffer) renew(binding uint32, bytes int) {
	if s.id == 0 {
		s.id = newBuffer()
	}
	gl.BindBuffer(gl.SHADER_STORAGE_BUFFER, s.id)
	gl.BufferData(gl.SHADER_STORAGE_BUFFER, roundedUp(bytes), nil, gl.DYNAMIC_DRAW)
	gl.BindBufferBase(gl.SHADER_STORAGE_BUFFER, binding, s.id)
}

func (s *storageBuffer) free() { gl.DeleteBuffers(1, &s.id) }

// roundedUp returns the least power of two that is at least n.
func roundedUp(n int) int { return 1 << bits.Len(uint(max(n, 1)-1)) }

// upload copies data to a byte of the buffer that was last renewed, and returns its size.
func upload[T any](at int, data []T) int {
	bytes := bytesOf(data)
	if len(bytes) > 0 {
		gl.BufferSubData(gl.SHADER_STORAGE_BUFFER, at, len(bytes), unsafe.Pointer(&bytes[0]))
	}
	return len(bytes)
}

func bytesOf[T any](data []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(data))), len(data)*int(unsafe.Sizeof(*new(T))))
}
