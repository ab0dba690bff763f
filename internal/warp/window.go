package warp

import "example.com/glview/internal/pixel"

// A Window is a Map restated in 32-bit numbers for shaders and SIMD. It gives
// the same results at offsets (dx, dy) from its corner, each from 0 to 32,767.
type Window struct {
	U, V                     SplitPlane
	Left, Right, Top, Bottom int32 // at the corner
	Cos, Sin                 int32 // Left grows by (Cos, Sin) and Top by (-Sin, Cos)
}

// A SplitPlane's value is High + Low>>FineBits, where each part is its first
// entry plus dx times its second plus dy times its third. Low cannot overflow,
// and High cannot at any pixel that the layer covers.
type SplitPlane struct {
	High [3]int32
	Low  [3]uint32
}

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
	const low = 1<<FineBits - 1
	at := p.At(x, y)
	return SplitPlane{
		High: [3]int32{int32(at >> FineBits), int32(p.PerX >> FineBits), int32(p.PerY >> FineBits)},
		Low:  [3]uint32{uint32(at & low), uint32(p.PerX & low), uint32(p.PerY & low)},
	}
}

// Texel is [Map.Texel] at an offset from the corner.
func (w *Window) Texel(dx, dy int) (u, v int64) { return w.U.at(dx, dy), w.V.at(dx, dy) }

func (p *SplitPlane) at(dx, dy int) int64 {
	low := p.Low[0] + p.Low[1]*uint32(dx) + p.Low[2]*uint32(dy)
	return int64(p.High[0] + p.High[1]*int32(dx) + p.High[2]*int32(dy) + int32(low>>FineBits))
}

// Edges is [Map.Edges] at an offset from the corner.
func (w *Window) Edges(dx, dy int) pixel.Edges {
	across, down := w.Cos*int32(dx)+w.Sin*int32(dy), w.Cos*int32(dy)-w.Sin*int32(dx)
	return pixel.Edges{
		Left: int64(w.Left + across), Right: int64(w.Right - across),
		Top: int64(w.Top + down), Bottom: int64(w.Bottom - down),
	}
}
