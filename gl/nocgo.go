//go:build !cgo

package gl

import (
	"errors"
	"image"
	"unsafe"

	"example.com/glview/scene"
)

var errNoGL = errors.New("this glview was built without OpenGL (CGO_ENABLED=0): use the cpu backend, which gives the same pixels, or build it with cgo")

// A Renderer cannot be made in a build without cgo.
type Renderer struct{}

// New explains that this build has no OpenGL.
func New(Options) (*Renderer, error) { return nil, errNoGL }

// NewInContext explains that this build has no OpenGL.
func NewInContext(func(string) unsafe.Pointer, Options) (*Renderer, error) { return nil, errNoGL }

// CopyTo explains that this build has no OpenGL.
func (*Renderer) CopyTo(uint32, scene.Canvas, image.Rectangle) error { return errNoGL }

// Devices explains that this build has no OpenGL.
func Devices() ([]Device, error) { return nil, errNoGL }

// Device returns the device in use.
func (*Renderer) Device() Device { return Device{Err: errNoGL} }

// Pipeline returns the pipeline in use.
func (*Renderer) Pipeline() Pipeline { return Best }

// NewCanvas implements [scene.Renderer].
func (*Renderer) NewCanvas(image.Point) (scene.Canvas, error) { return nil, errNoGL }

// Settle explains that this build has no OpenGL.
func (*Renderer) Settle() error { return errNoGL }

// Close implements [scene.Renderer].
func (*Renderer) Close() {}
