//go:build cgo

package backend

import (
	"math/rand/v2"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glcontext"
)

// cardCopyRate copies between two buffers in a context of its own.
func cardCopyRate(device int) (rate float64, err error) {
	thread, err := glcontext.Start(device)
	if err != nil {
		return 0, err
	}
	defer thread.Stop()
	// Noise, because a card may compress what it holds.
	size := copyBytes()
	noise := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	err = thread.Do(func() error {
		for _, target := range []uint32{gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER} {
			var buffer uint32
			gl.GenBuffers(1, &buffer)
			gl.BindBuffer(target, buffer)
			gl.BufferData(target, size, gl.Ptr(noise), gl.STATIC_COPY)
		}
		// Several copies at a time outweigh the wait for the last.
		const copies = 4
		rate = copies * bestRate(size, func() {
			for range copies {
				gl.CopyBufferSubData(gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER, 0, 0, size)
			}
			gl.Finish()
		})
		return glcontext.Err()
	})
	return rate, err
}
