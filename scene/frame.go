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

// A Layer is a picture, a group, a fog or, with none of them, a pane of one colour.
type Layer struct {
	Picture *Picture

	// Group is drawn by itself, as far as it shows, and then stands in for
	// Picture. A renderer draws it again only when something in it changes.
	Group *Frame

	Fog   *Fog        // covers the canvas once; takes Color, a mask, Blend, Fade and Tint
	Color color.NRGBA // of a pane or fog; its alpha thins either

	Sheet Sheet // cuts Picture into cells, which placements choose from
	Key   *Key  // removes one colour from Picture

	Screen *ScreenKey // removes a photographed screen from Picture

	// Mask limits coverage by its grey level or, if it is a cut-out, by its
	// alpha. White shows. It is stretched over the whole picture, pane or fog.
	Mask *Picture

	// MaskGroup is drawn by itself, and then stands in for Mask. It limits
	// coverage by its grey level times its alpha or, with MaskByAlpha, by its alpha.
	MaskGroup   *Frame
	MaskByAlpha bool

	// AndMask makes the layer (canvas AND mask) OR Picture, or XOR with
	// [Xor]. White hides. Such a layer is sampled [Nearest], ignores Picture's
	// alpha, and takes no Key, Mask, Fade, Tint or Effects.
	AndMask *Picture

	Effects Effects
	Blend   Blend
	Fade    Fade
	Tint    Tint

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

// SourceSize returns the size of the layer's Picture or Group, or else zero.
func (l *Layer) SourceSize() image.Point {
	switch {
	case l.Picture != nil:
		return l.Picture.Size()
	case l.Group != nil:
		return l.Group.Size
	}
	return image.Point{}
}

// A Placement is one appearance of a layer.
type Placement struct {
	At             Point
	Rotate         Angle
	ScaleX, ScaleY Factor
	Cell           uint32 // which cell of the layer's Sheet
	Fade           Fade   // on top of the layer's
	Tint           Tint   // likewise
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

// Filter is the way a turned, scaled or sub-pixel layer is sampled.
type Filter uint8

// The filters.
const (
	Linear  Filter = iota // smooth, with anti-aliased edges
	Nearest               // blocky; also snaps positions to whole pixels
)
