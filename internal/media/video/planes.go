package video

import (
	"fmt"
	"image"
)

// Where a chroma sample lies, in 256ths of a pixel from the first that it serves.
const (
	onFirst  = 0
	between  = 128
	onSecond = 256
)

// choosePlanes sets where l.yuv has its chroma, and returns the scaler's options
// that deliver it.
func (l *layout) choosePlanes(s *stream, stored pixelFormat, square image.Point, turn orientation) string {
	f, from := &l.yuv, storedSite(s, stored)
	to := image.Pt(min(from.X, between), min(from.Y, between))
	f.HalfX = stored.ShiftX > 0
	// The scaler moves no chroma in a frame that it has no other reason to change.
	f.HalfY = f.HalfX && stored.ShiftY > 0 && from.Y != onSecond

	// Halved chroma survives mirroring only if it is symmetrical, and a swap
	// only if both axes are halved. Otherwise the scaler fills it in first.
	reverseX, reverseY := turn.reverses()
	if f.HalfX && reverseX && (to.X != between || square.X%2 != 0) ||
		f.HalfY && reverseY && (to.Y != between || square.Y%2 != 0) || turn.swap && !f.HalfY {
		f.HalfX, f.HalfY = false, false
	}
	name := "420p"
	switch {
	case !f.HalfX:
		name, to = "444p", image.Point{}
	case !f.HalfY:
		name, to.Y = "422p", onFirst
	}
	if l.alpha {
		name = "a" + name
	}
	if f.Deep {
		name += "10le"
	}
	upright := turn.size(to)
	f.CentredX, f.CentredY = upright.X == between, upright.Y == between

	options := planeOptions(f.FullRange, from, to)
	if stored.isRGB() {
		options += ":out_color_matrix=bt709"
	}
	return options + ",format=yuv" + name
}

// planeOptions has the scaler keep the levels, and take chroma from one site to another.
func planeOptions(fullRange bool, from, to image.Point) string {
	levels := "tv"
	if fullRange {
		levels = "pc"
	}
	return fmt.Sprintf(":in_range=%[1]s:out_range=%[1]s:in_h_chr_pos=%d:in_v_chr_pos=%d:out_h_chr_pos=%d:out_v_chr_pos=%d",
		levels, from.X, from.Y, to.X, to.Y)
}

// storedSite returns where a stream's first chroma sample lies.
func storedSite(s *stream, stored pixelFormat) image.Point {
	site, span := chromaSite(s.Chroma, s.fullRange()), stored.chromaSpan()
	return image.Pt(site.X*(span.X-1), site.Y*(span.Y-1))
}

func chromaSite(location string, fullRange bool) image.Point {
	switch location {
	case "left":
		return image.Pt(onFirst, between)
	case "center":
		return image.Pt(between, between)
	case "topleft":
		return image.Pt(onFirst, onFirst)
	case "top":
		return image.Pt(between, onFirst)
	case "bottomleft":
		return image.Pt(onFirst, onSecond)
	case "bottom":
		return image.Pt(between, onSecond)
	}
	// Untagged, full range suggests JPEG's place, and limited range MPEG's.
	if fullRange {
		return image.Pt(between, between)
	}
	return image.Pt(onFirst, between)
}

// chromaSpan returns how many pixels share one chroma sample.
func (f pixelFormat) chromaSpan() image.Point { return image.Pt(1<<f.ShiftX, 1<<f.ShiftY) }

// wholeSamples widens r until it splits no chroma sample.
func (f pixelFormat) wholeSamples(r image.Rectangle) image.Rectangle {
	x, y := f.chromaSpan().X-1, f.chromaSpan().Y-1
	return image.Rect(r.Min.X&^x, r.Min.Y&^y, (r.Max.X+x)&^x, (r.Max.Y+y)&^y)
}

func (f pixelFormat) isRGB() bool { return f.Flags.RGB != 0 || f.Flags.Palette != 0 }
