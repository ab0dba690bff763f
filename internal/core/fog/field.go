// Package fog turns a fog's settings into integers. Its curve is inverted once,
// on the host, into 255 thresholds; renderers only compare against those.
package fog

import (
	"image"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// Settings is all that a Field depends on. It can be a map key.
type Settings struct {
	falloff             scene.Falloff
	density, start, end float64
	alpha               uint8
	origin              scene.Point
	canvas              image.Point
	depth               *scene.Picture
}

// A Field gives the level of a fog at each pixel of a canvas.
type Field struct {
	Table pixel.FogTable

	// Distance is the alpha of Depth, which has the canvas's size. With no
	// Depth it is measured from Origin, in units of 1<<Shift Coords.
	Depth  *scene.Picture
	Origin scene.Point
	Shift  uint
}

// maxOrigin keeps a pixel's distance from the origin within 32 bits.
const maxOrigin = 1 << 30

// Describe returns the Settings of f on a canvas. The fog is at most alpha
// thick; depth stands in for f.Depth, as in [Field].
func Describe(f *scene.Fog, alpha uint8, canvas image.Point, depth *scene.Picture) Settings {
	origin := scene.Point{X: scene.Coord(canvas.X) * scene.Pixel / 2, Y: scene.Coord(canvas.Y) * scene.Pixel}
	if f.Origin != nil {
		origin = scene.Point{X: min(max(f.Origin.X, -maxOrigin), maxOrigin), Y: min(max(f.Origin.Y, -maxOrigin), maxOrigin)}
	}
	return Settings{f.Falloff, f.Density, f.Start, f.End, alpha, origin, canvas, depth}
}

// Field works out the thresholds.
func (s Settings) Field() *Field {
	f := &Field{Depth: s.depth, Origin: s.origin}
	farthest, unitsPerR := 1.0, 255.0
	if s.depth == nil {
		farthest = s.farthestPixel()
		// Take the finest unit that still spans the distances at which the
		// level changes: dense fog then feels a fraction of a pixel.
		reach := min(farthest, s.distanceOf(max(s.alpha, 1), farthest))
		for unitsPerR = float64(scene.Pixel); exact.Mul(reach, unitsPerR) >= pixel.FogReach-1; unitsPerR /= 2 {
			f.Shift++
		}
	}
	for level := 1; level < len(f.Table); level++ {
		f.Table[level] = math.MaxUint32
		if level <= int(s.alpha) {
			r := exact.Mul(s.distanceOf(uint8(level), farthest), unitsPerR)
			f.Table[level] = uint32(min(max(math.Ceil(exact.Mul(r, r)), 1), math.MaxUint32))
		}
	}
	return f
}

// Farthest returns the greatest distance on the canvas, or in the depth picture.
func (s Settings) Farthest() float64 {
	if s.depth != nil {
		return 1
	}
	return s.farthestPixel()
}

// UsualDensity returns the density of a fog that states none.
func (s Settings) UsualDensity() float64 { return s.thickness(0.95) / s.Farthest() }

func (s Settings) farthestPixel() float64 {
	along := func(origin scene.Coord, length int) float64 {
		return max(math.Abs(origin.Pixels()), math.Abs(float64(length-1)-origin.Pixels()))
	}
	return max(exact.Hypot(along(s.origin.X, s.canvas.X), along(s.origin.Y, s.canvas.Y)), 1)
}

// distanceOf returns the r at which the fog first rounds up to level.
func (s Settings) distanceOf(level uint8, farthest float64) float64 {
	share := (float64(level) - 0.5) / float64(s.alpha)
	if s.falloff == scene.Ramp {
		end := s.end
		if end == 0 {
			end = farthest
		}
		return exact.Lerp(s.start, max(end, s.start), min(share, 1))
	}
	density := s.density
	if density == 0 {
		density = s.UsualDensity()
	}
	return s.thickness(min(share, 0.9999)) / density
}

// thickness returns the density*r that gives a share of fog.
func (s Settings) thickness(share float64) float64 {
	t := -exact.Log(1 - share)
	if s.falloff == scene.Exp2 {
		return math.Sqrt(t)
	}
	return t
}

// Level returns the fog's alpha at one pixel.
func (f *Field) Level(x, y int) uint8 {
	if f.Depth != nil {
		r := uint32(f.Depth.Row(y)[x].A)
		return pixel.FogLevel(&f.Table, r*r)
	}
	dx := pixel.FogOffset(x, int32(f.Origin.X), f.Shift)
	dy := pixel.FogOffset(y, int32(f.Origin.Y), f.Shift)
	return pixel.FogLevel(&f.Table, dx*dx+dy*dy)
}
