//go:build !cgo

package baseline

import (
	"errors"

	"example.com/glview/scene"
)

// New explains that this build has no OpenGL.
func New(int) (scene.Renderer, error) {
	return nil, errors.New("the baseline needs OpenGL: build glview with cgo")
}
