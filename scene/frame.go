package scene

import (
	"image"
	"image/color"
)

// A Frame is everything needed to draw one picture.
type Frame struct {
	Size       image.Point
	Background color.NRGBA // what the canvas starts as; the zero value is clear
	Layers     []Layer     // bottom to top
}

// Bounds returns the rectangle of the canvas.
func (f *Frame) Bounds() image.Rectangle { return image.Rectangle{Max: f.Size} }

// A Layer is a picture, a fog or, with neither, a pane of one colour.
type Layer struct {
	Picture *Picture
	Fog     *Fog        // covers the canvas once; takes Color, Mask, Blend and Fade
	Color   color.NRGBA // of a pane or fog; its alpha thins either

	Sheet Sheet // cuts Picture into cells, which placements choose from
	Key   *Key  // removes one colour from Picture

	Screen *ScreenKey // removes a photographed screen from Picture

	// Mask limits coverage by its grey level or, unless it is opaque, by its
	// alpha. White shows. It is stretched over the whole picture, pane or fog.
	Mask *Picture

	// AndMask makes the layer (canvas AND mask) OR Picture, or XOR with
	// [Xor]. White hides. Such a layer is sampled [Nearest], ignores Picture's
	// alpha, and takes no Key, Mask or Fade.
	AndMask *Picture

	Blend Blend
	Fade  Fade

	// Size is how large the pane, picture or cell is drawn before a placement
	// scales it. Zero means a picture's or cell's own size, and for a pane the
	// canvas's. A picture is reduced to a smaller Size once, at full quality.
	Size image.Point

	// Anchor is the point, measured within Size, that lands on a placement's
	// position. The layer turns and scales about it. With no Anchor the
	// top-left corner lands there, and the layer turns and mirrors in place.
	Anchor *Point

	Filter Filter

	// Placements are drawn in order. A nil slice draws the layer once, at
	// (0, 0); an empty one draws nothing.
	Placements []Placement
}

// A Placement is one appearance of a layer.
type Placement struct {
	At             Point
	Rotate         Angle
	ScaleX, ScaleY Factor
	Cell           uint32 // which cell of the layer's Sheet
	Fade           Fade   // on top of the layer's
}

// once is where a layer goes that has no placements of its own.
var once = []Placement{{}}

// Appearances returns the placements that l is drawn at, for reading only.
func (l *Layer) Appearances() []Placement {
	if l.Placements == nil || l.Fog != nil {
		return once
	}
	return l.Placements
}

// At returns a single placement at (x, y), for [Layer.Placements].
func At(x, y float64) []Placement { return []Placement{{At: Pt(x, y)}} }

// A Key makes pixels of one colour clear. It looks at red, green and blue only.
type Key struct {
	Color     color.NRGBA
	Tolerance uint8 // the largest difference in any channel that still matches
}

// Blend is the way a layer is combined with the canvas.
type Blend uint8

// The blends.
const (
	Over   Blend = iota // alpha blending, rounded to nearest; OR with an AndMask
	Mix256              // ((s-d)*c >> 8) + d, the classic assembler blend
	Xor                 // XOR in place of OR; only with an AndMask
)

// Filter is the way a turned, scaled or sub-pixel layer is sampled.
type Filter uint8

// The filters.
const (
	Linear  Filter = iota // smooth, with anti-aliased edges
	Nearest               // blocky; also snaps positions to whole pixels
)
