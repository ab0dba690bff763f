// Package scene describes one frame as plain data, and the [Renderer] that
// turns it into pixels.
//
// Nothing here knows about time or files. All numbers that place a layer are
// fixed-point, so a [Frame] means the same pixels on every machine.
package scene

// Limits on what can be drawn.
const (
	MaxSide       = 1 << 15    // pixels along one side of a picture or canvas
	MaxPixels     = 1 << 28    // pixels in one picture or canvas
	MaxPlacements = 10_000_000 // placements in one frame, its groups included
	MaxNesting    = 12         // groups and masks within one another
	MaxBlur       = 1000       // the sigma of a blur or shadow, in pixels
)
