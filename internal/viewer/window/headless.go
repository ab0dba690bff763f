//go:build !cgo || headless

package window

import (
	"errors"

	"example.com/glview/internal/job/backend"
	"example.com/glview/internal/viewer"
)

// Run explains that this build has no window.
func Run(viewer.Options, backend.Options) error {
	return errors.New("this glview was built without a window (-tags headless or CGO_ENABLED=0): use 'make build' for one, or " + useRender)
}
