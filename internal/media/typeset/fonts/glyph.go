package fonts

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// A Glyph is a shape about its origin on the baseline. It never changes.
type Glyph struct {
	Font   *Font
	Bounds image.Rectangle
	Paths  []Path      // from the bottom up
	Bitmap *image.RGBA // fills Bounds, in place of Paths

	Overhangs bool // it may reach past its line, as those that draw boxes do

	advance int
}

// A Path is closed contours, which are filled together.
type Path struct {
	Segments []Segment
	Color    *color.NRGBA // nil is the colour of the text
}

// A Segment is a Bézier curve from where the last one ended.
type Segment struct {
	Degree int // 1 is a line; 0 starts a contour at the first point
	Points [3]image.Point
}

// Used returns the points that the segment has.
func (s *Segment) Used() []image.Point { return s.Points[:max(s.Degree, 1)] }

// HasColor reports whether the glyph has colours of its own.
func (g *Glyph) HasColor() bool {
	for _, p := range g.Paths {
		if p.Color != nil {
			return true
		}
	}
	return g.Bitmap != nil
}

// nominal returns a letter's glyph before shaping, or nil. Some fonts list
// letters that they leave empty.
func (f *Font) nominal(r rune) *Glyph {
	id, found := f.face.NominalGlyph(r)
	if !found || id == 0 {
		return nil
	}
	g := f.glyph(id)
	if g.Bounds.Empty() && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
		return nil
	}
	return g
}

func (f *Font) glyph(id font.GID) *Glyph {
	if g := f.glyphs[id]; g != nil {
		return g
	}
	g := &Glyph{Font: f, Overhangs: f == Default(), advance: int(f.face.HorizontalAdvance(id))}
	if id != 0 { // which is the box for a missing letter
		f.load(g, id)
	}
	f.glyphs[id] = g
	return g
}

func (f *Font) load(g *Glyph, id font.GID) {
	if g.Bitmap = f.bitmap(id); g.Bitmap != nil {
		e, _ := f.face.GlyphExtents(id)
		g.Bounds = image.Rect(int(e.XBearing), -int(e.YBearing), int(e.XBearing+e.Width), -int(e.YBearing+e.Height))
		return
	}
	if g.Paths = f.colorPaths(id); g.Paths == nil {
		g.Paths = []Path{{Segments: f.outline(id)}}
	}
	g.Bounds = boundsOf(g.Paths...)
}

// maxBitmapSide is several times that of any font's emoji.
const maxBitmapSide = 2048

// bitmap returns the largest colour picture of a glyph, or nil.
func (f *Font) bitmap(id font.GID) *image.RGBA {
	stored, found := f.face.GlyphDataBitmap(id)
	if !found || stored.Format != font.PNG {
		return nil
	}
	header, err := png.DecodeConfig(bytes.NewReader(stored.Data))
	if err != nil || max(header.Width, header.Height) > maxBitmapSide {
		return nil
	}
	decoded, err := png.Decode(bytes.NewReader(stored.Data))
	if err != nil {
		return nil
	}
	bitmap := image.NewRGBA(decoded.Bounds())
	draw.Draw(bitmap, bitmap.Rect, decoded, image.Point{}, draw.Src)
	return bitmap
}

func (f *Font) outline(id font.GID) []Segment {
	outline, _ := f.face.GlyphDataOutline(id)
	degrees := [...]int{opentype.SegmentOpMoveTo: 0, opentype.SegmentOpLineTo: 1, opentype.SegmentOpQuadTo: 2, opentype.SegmentOpCubeTo: 3}
	segments := make([]Segment, len(outline.Segments))
	for i, s := range outline.Segments {
		segments[i].Degree = degrees[s.Op]
		for j, p := range s.Args {
			segments[i].Points[j] = image.Pt(int(p.X), -int(p.Y))
		}
	}
	return segments
}

// boundsOf includes the control points.
func boundsOf(paths ...Path) (bounds image.Rectangle) {
	first := true
	for _, path := range paths {
		for i := range path.Segments {
			for _, p := range path.Segments[i].Used() {
				if first {
					bounds, first = image.Rectangle{Min: p, Max: p}, false
				}
				bounds.Min = image.Pt(min(bounds.Min.X, p.X), min(bounds.Min.Y, p.Y))
				bounds.Max = image.Pt(max(bounds.Max.X, p.X), max(bounds.Max.Y, p.Y))
			}
		}
	}
	return bounds
}

// moved returns a copy of the path with each point changed.
func (p Path) moved(move func(image.Point) image.Point) Path {
	segments := make([]Segment, len(p.Segments))
	for i, s := range p.Segments {
		segments[i] = Segment{s.Degree, [3]image.Point{move(s.Points[0]), move(s.Points[1]), move(s.Points[2])}}
	}
	return Path{segments, p.Color}
}
