//go:build cgo && !headless

package window

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/job/backend"
	"example.com/glview/scene"
)

// A stage is what all the sheets of a window draw with. Its OpenGL objects go
// with the context.
type stage struct {
	compositor *backend.Backend // draws the picture
	aside      *backend.Backend // draws all else, even while the compositor is at work
	programs   programs
	scratch    target // as large as a tile; straight alpha on its way to one
}

func newStage(procAddress func(string) unsafe.Pointer) (*stage, error) {
	if err := glcontext.Bind(procAddress); err != nil {
		return nil, err
	}
	var vertices uint32 // empty, but a core context must have one bound
	gl.GenVertexArrays(1, &vertices)
	gl.BindVertexArray(vertices)
	gl.Disable(gl.DITHER)
	gl.Enable(gl.SCISSOR_TEST)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)

	const tileSide = 2048
	var limit int32
	gl.GetIntegerv(gl.MAX_TEXTURE_SIZE, &limit)
	side := min(tileSide, int(limit))
	aside, err := backend.Open(backend.Options{Name: "cpu"})
	if err != nil {
		return nil, err
	}
	return &stage{aside: aside, programs: programs{}, scratch: newTarget(image.Pt(side, side))}, nil
}

// fetch brings parts of a canvas, which lie within a tile's area, to the scratch
// texture.
func (s *stage) fetch(by *backend.Backend, from scene.Canvas, area image.Rectangle, parts []image.Rectangle) error {
	if r, isGL := onGL(by); isGL {
		return r.CopyTo(s.scratch.texture, from, area)
	}
	img, err := from.Read()
	if err != nil {
		return err
	}
	for _, part := range parts {
		s.scratch.upload(img, part, area.Min)
	}
	return nil
}
