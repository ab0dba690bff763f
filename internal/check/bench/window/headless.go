//go:build !cgo || headless

package window

import (
	"errors"
	"image"
)

var errNoWindow = errors.New("this glview was built without a window (-tags headless or CGO_ENABLED=0): use 'make build' for one, or leave out --window")

// A Window cannot be opened in this build.
type Window struct{}

// Open explains that this build has no window.
func Open(func()) (*Window, error) { return nil, errNoWindow }

// Show explains that this build has no window.
func (*Window) Show(*image.NRGBA, string) error { return errNoWindow }

// Close does nothing.
func (*Window) Close() {}
