// Package gl is the OpenGL renderer.
//
// Fixed-function blending is not exact, so none is used. Draws are sorted into
// tiles, and one pass walks each tile's list in integer GLSL and writes each
// pixel once. That pass is a fragment shader on OpenGL 3.3 and a compute shader
// on 4.3. Canvases, pictures and lists too large for the driver are cut up.
package gl

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"example.com/glview/scene"
)

// Pipeline is the kind of shader that composites.
type Pipeline uint8

// The pipelines.
const (
	Best     Pipeline = iota // Compute where the driver has it
	Fragment                 // needs OpenGL 3.3 or ES 3.1
	Compute                  // needs OpenGL 4.3 or ES 3.1
)

// Options choose a device and how it is used. They never change a pixel.
type Options struct {
	Pipeline Pipeline

	// Device is a [Device.Number]. Zero takes the first hardware GPU that
	// works, or failing that a software renderer.
	Device int

	// Limits lower the device's own, where they are not zero. That saves GPU
	// memory, and lets a test provoke what only huge scenes otherwise would.
	Limits Limits

	Tuning Tuning

	// Background lets a renderer from [NewInContext] compile its quicker programs
	// without holding up a frame. [New] makes its own.
	Background Background
}

// A Background is a second thread, whose current context shares objects with the renderer's.
type Background interface {
	// Do runs a call on that thread, and waits for it. Any goroutine may call Do.
	Do(call func() error) error
}

// A Device is a GPU, or a software renderer that stands in for one.
type Device struct {
	Number       int // from 1
	Name, Vendor string
	Driver       string // OpenGL's version string
	UUID         string // of the card, where the driver tells
	Node         string // its DRM device file, likewise
	ES           bool   // it has OpenGL ES, and no OpenGL 3.3
	HasCompute   bool
	Limits       Limits
	Err          error // why it cannot be used; then only Number is set
}

// Software reports whether the device is really the processor.
func (d Device) Software() bool {
	name := strings.ToLower(d.Name)
	for _, known := range []string{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"} {
		if strings.Contains(name, known) {
			return true
		}
	}
	return false
}

// Limits are sizes that the renderer works round.
type Limits struct {
	TextureSide   int // pixels
	BufferTexels  int // elements of a buffer texture
	DrawsPerRound int // that a pixel takes in one run of a shader

	// SamplesPerRun keeps a run well within the two seconds after which Windows
	// resets a GPU. A hard-edged texel is one sample, and a filtered one eight.
	SamplesPerRun int
}

// Lowered returns l, lowered to those of other that are not zero.
func (l Limits) Lowered(other Limits) Limits {
	lower := func(a, b, least int) int { return min(a, max(cmp.Or(b, a), least)) }
	// The least hold one fog table and one pixel's texels.
	return Limits{
		lower(l.TextureSide, other.TextureSide, 32), lower(l.BufferTexels, other.BufferTexels, 512),
		lower(l.DrawsPerRound, other.DrawsPerRound, 1), lower(l.SamplesPerRun, other.SamplesPerRun, 1),
	}
}

// Tuning is sizes that change only speed. Zero takes the usual one.
type Tuning struct {
	Tile   int         // pixels along a tile: a power of two from 8; usually chosen for each pass
	Group  image.Point // invocations in a compute shader's work group
	Column int         // pixels that one invocation draws, one above another: 1, 2, 4 or 8
	Crowd  int         // the fewest draws that the device places and sorts, and not the host
}

// Check reports whether the sizes can be used.
func (t Tuning) Check() error {
	switch {
	case t.Tile != 0 && (t.Tile < 8 || t.Tile > scene.MaxSide || t.Tile&(t.Tile-1) != 0):
		return fmt.Errorf("a tile of %d pixels is not a power of two from 8", t.Tile)
	case t.Group != image.Point{} && (min(t.Group.X, t.Group.Y) < 1 || max(t.Group.X, t.Group.Y) > 1024 || t.Group.X*t.Group.Y > 1024):
		return fmt.Errorf("a work group of %d×%d does not have from 1 to 1024 invocations", t.Group.X, t.Group.Y)
	case t.Column < 0 || t.Column > 8 || t.Column&(t.Column-1) != 0:
		return fmt.Errorf("a column of %d pixels is not 1, 2, 4 or 8", t.Column)
	case t.Crowd < 0:
		return fmt.Errorf("a crowd of %d draws is negative", t.Crowd)
	}
	return nil
}
