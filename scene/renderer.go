package scene

import "image"

// A Renderer draws frames. Every Renderer gives the same bytes for the same
// Frame. It and its canvases are for one goroutine at a time.
type Renderer interface {
	// NewCanvas returns a clear target to draw on.
	NewCanvas(size image.Point) (Canvas, error)

	// Close frees the renderer and all that it has cached.
	Close()
}

// A Canvas holds drawn pixels wherever its renderer keeps them.
type Canvas interface {
	// Draw replaces the pixels inside regions with those of f, which must have
	// the canvas's size. With no regions it draws the whole frame. It returns
	// when the pixels are done, and keeps nothing of f but its pictures.
	Draw(f *Frame, regions ...image.Rectangle) error

	// Read returns the pixels. They are for reading only, until the next Draw.
	Read() (*image.NRGBA, error)

	// Close frees the canvas. The picture from the last Read stays valid.
	Close()
}

// A Queue is a Canvas that can draw and read back while its caller gets on with
// the next frame. A GPU's canvases are Queues.
type Queue interface {
	Canvas

	// Submit is Draw, but returns once the work is under way. Two frames may
	// be submitted before the first must be collected.
	Submit(f *Frame, regions ...image.Rectangle) error

	// Collect waits for the oldest submitted frame and returns its pixels.
	// They are for reading only, until the next Collect or Read.
	Collect() (*image.NRGBA, error)
}

// Render draws f on a canvas of its own and returns the picture.
func Render(r Renderer, f *Frame) (*image.NRGBA, error) {
	canvas, err := r.NewCanvas(f.Size)
	if err != nil {
		return nil, err
	}
	defer canvas.Close()
	if err := canvas.Draw(f); err != nil {
		return nil, err
	}
	return canvas.Read()
}
