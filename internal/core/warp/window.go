package warp

import (
	"image"

	"example.com/glview/internal/core/pixel"
)

// A Window is a Map restated in 32-bit numbers for shaders and SIMD. It gives
// the same results at offsets (dx, dy) from its corner, each from 0 to 32,767.
type Window struct {
	U, V                     SplitPlane
	Left, Right, Top, Bottom int32 // at the corner
	Cos, Sin                 int32 // Left grows by (Cos, Sin) and Top by (-Sin, Cos)
}

// A SplitPlane has the value High + Low>>FineBits, where each part is its first
// entry plus dx times its second plus dy times its third. Low cannot overflow,
// and High cannot at any pixel that the layer covers.
type SplitPlane struct {
	High [3]int32
	Low  [3]uint32
}

const lowMask = 1<<FineBits - 1

// Window returns the Window whose corner is pixel (x, y).
func (m *Map) Window(x, y int) Window {
	// An edge further off than this stays out of reach across any window.
	near := func(distance int64) int32 { return int32(min(max(distance, -1<<30), 1<<30)) }
	e := m.Edges(x, y)
	return Window{
		U: m.U.split(x, y), V: m.V.split(x, y),
		Left: near(e.Left), Right: near(e.Right), Top: near(e.Top), Bottom: near(e.Bottom),
		Cos: int32(m.Left.PerX), Sin: int32(m.Left.PerY),
	}
}

func (p Plane) split(x, y int) SplitPlane {
	at := p.At(x, y)
	return SplitPlane{
		High: [3]int32{int32(at >> FineBits), int32(p.PerX >> FineBits), int32(p.PerY >> FineBits)},
		Low:  [3]uint32{uint32(at & lowMask), uint32(p.PerX & lowMask), uint32(p.PerY & lowMask)},
	}
}

// Texel is [Map.Texel] at an offset from the corner.
func (w *Window) Texel(dx, dy int) (u, v int64) { return w.U.at(dx, dy), w.V.at(dx, dy) }

func (p *SplitPlane) at(dx, dy int) int64 {
	return int64(p.High[0] + p.High[1]*int32(dx) + p.High[2]*int32(dy) + int32(p.low(dx, dy)>>FineBits))
}

func (p *SplitPlane) low(dx, dy int) uint32 {
	return p.Low[0] + p.Low[1]*uint32(dx) + p.Low[2]*uint32(dy)
}

// Footprint is [Map.Footprint] for a box of this size at the corner.
func (w *Window) Footprint(size, texture image.Point) image.Rectangle {
	return footprint(image.Rectangle{Max: size}, texture, w.Texel)
}

// MoveTexture makes w lead into the part of its texture that starts at corner.
func (w *Window) MoveTexture(corner image.Point) {
	w.U.High[0] -= int32(corner.X << pixel.TexelBits)
	w.V.High[0] -= int32(corner.Y << pixel.TexelBits)
}

// Edges is [Map.Edges] at an offset from the corner.
func (w *Window) Edges(dx, dy int) pixel.Edges {
	across, down := w.moved(dx, dy)
	return pixel.Edges{
		Left: int64(w.Left + across), Right: int64(w.Right - across),
		Top: int64(w.Top + down), Bottom: int64(w.Bottom - down),
	}
}

// MoveCorner moves w, a copy of from, to an offset from from's corner.
// It works in place because it runs for every row of every turned sprite.
func (w *Window) MoveCorner(from *Window, dx, dy int) {
	across, down := from.moved(dx, dy)
	w.Left, w.Right, w.Top, w.Bottom = from.Left+across, from.Right-across, from.Top+down, from.Bottom-down
	w.U.High[0], w.U.Low[0] = int32(from.U.at(dx, dy)), from.U.low(dx, dy)&lowMask
	w.V.High[0], w.V.Low[0] = int32(from.V.at(dx, dy)), from.V.low(dx, dy)&lowMask
}

func (w *Window) moved(dx, dy int) (across, down int32) {
	return w.Cos*int32(dx) + w.Sin*int32(dy), w.Cos*int32(dy) - w.Sin*int32(dx)
}

// Span narrows the offsets [x0, x1) of row dy to those that the layer can cover.
func (w *Window) Span(x0, x1, dy int) (int, int) { return w.span(x0, x1, w.Edges(0, dy)) }

// SpanOfRows is [Window.Span] for all the rows from first to last. It may leave a little more.
func (w *Window) SpanOfRows(x0, x1, first, last int) (int, int) {
	a, b := w.Edges(0, first), w.Edges(0, last)
	return w.span(x0, x1, pixel.Edges{Left: max(a.Left, b.Left), Right: max(a.Right, b.Right), Top: max(a.Top, b.Top), Bottom: max(a.Bottom, b.Bottom)})
}

func (w *Window) span(x0, x1 int, e pixel.Edges) (int, int) {
	const halfPixel = 1 << (pixel.EdgeBits - 1)
	for _, side := range [...]struct{ at, slope int32 }{
		{int32(e.Left), w.Cos}, {int32(e.Right), -w.Cos}, {int32(e.Top), -w.Sin}, {int32(e.Bottom), w.Sin},
	} {
		// A pixel can be covered while at + slope*x is above -halfPixel.
		switch room := side.at + halfPixel; {
		case side.slope > 0:
			x0 = max(x0, int(-room/side.slope))
		case side.slope < 0:
			x1 = min(x1, int(room/-side.slope)+1)
		case room < 0:
			return 0, 0
		}
	}
	return x0, x1
}
