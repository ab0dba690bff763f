package fonts

import (
	"image"
	"image/color"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"

	"example.com/glview/internal/base/exact"
)

// A painter turns the tree that a COLR table has for a glyph into paths of one
// colour each. A gradient becomes the mean of its stops.
type painter struct {
	font  *Font
	paths []Path
	nodes int
}

// maxNodes is far more than any emoji has, and ends a tree that contains itself.
const maxNodes = 4096

// colorPaths returns nil for a glyph that has no such tree.
func (f *Font) colorPaths(id font.GID) []Path {
	p := painter{font: f}
	if tree, found := f.face.GlyphDataColor(id); found {
		p.paint(tree.Paint)
	}
	return p.paths
}

func (p *painter) paint(node tables.PaintTable) {
	if p.nodes++; p.nodes > maxNodes {
		return
	}
	switch n := node.(type) {
	case tables.PaintColrLayersResolved:
		for _, layer := range n {
			p.add(layer.GlyphID, p.colorOf(tables.PaintSolid{PaletteIndex: layer.PaletteIndex, Alpha: one}))
		}
	case tables.PaintColrLayers:
		layers, _ := p.font.parsed.COLR.LayerList.Resolve(n)
		for _, layer := range layers {
			p.paint(layer)
		}
	case tables.PaintGlyph:
		p.add(n.GlyphID, p.colorOf(n.Paint))
	case tables.PaintColrGlyph:
		tree, _ := p.font.parsed.COLR.Search(n.GlyphID)
		p.paint(tree)
	case tables.PaintComposite: // the other modes only add shading
		p.paint(n.BackdropPaint)
		if n.CompositeMode == tables.CompositeSrcOver {
			p.paint(n.SourcePaint)
		}
	default:
		child, move := transformOf(node)
		if child == nil {
			return
		}
		first := len(p.paths)
		p.paint(child)
		for i := first; i < len(p.paths); i++ {
			p.paths[i] = p.paths[i].moved(move.apply)
		}
	}
}

func (p *painter) add(id tables.GlyphID, c *color.NRGBA) {
	p.paths = append(p.paths, Path{p.font.outline(font.GID(id)), c})
}

// one is 1 in the table's fractions.
const one = 1 << 14

// colorOf returns nil for the colour of the text.
func (p *painter) colorOf(node tables.PaintTable) *color.NRGBA {
	var stops []tables.ColorStop
	switch n := node.(type) {
	case tables.PaintSolid:
		stops = []tables.ColorStop{{PaletteIndex: n.PaletteIndex, Alpha: n.Alpha}}
	case tables.PaintLinearGradient:
		stops = n.ColorLine.ColorStops
	case tables.PaintRadialGradient:
		stops = n.ColorLine.ColorStops
	case tables.PaintSweepGradient:
		stops = n.ColorLine.ColorStops
	default:
		if child, _ := transformOf(node); child != nil {
			return p.colorOf(child)
		}
	}
	var r, g, b, a int
	for _, stop := range stops {
		palette := p.font.parsed.CPAL[0]
		if int(stop.PaletteIndex) >= len(palette) {
			return nil
		}
		c := palette[stop.PaletteIndex]
		alpha := int(c.Alpha) * min(max(int(stop.Alpha), 0), one) / one
		r, g, b, a = r+alpha*int(c.Red), g+alpha*int(c.Green), b+alpha*int(c.Blue), a+alpha
	}
	if a == 0 {
		return &color.NRGBA{}
	}
	return &color.NRGBA{R: uint8(r / a), G: uint8(g / a), B: uint8(b / a), A: uint8(a / len(stops))}
}

// An affine is a matrix about a centre, and then a shift. Its y is upwards.
type affine struct {
	xx, yx, xy, yy float64
	centre         image.Point
	dx, dy         float64
}

func (m affine) apply(p image.Point) image.Point {
	x, y := float64(p.X-m.centre.X), float64(-p.Y-m.centre.Y)
	x, y = exact.Mul(m.xx, x)+exact.Mul(m.xy, y)+m.dx, exact.Mul(m.yx, x)+exact.Mul(m.yy, y)+m.dy
	return image.Pt(int(exact.Round(x))+m.centre.X, -int(exact.Round(y))-m.centre.Y)
}

// transformOf returns what a node moves, or nil, and how.
func transformOf(node tables.PaintTable) (tables.PaintTable, affine) {
	scaled := func(x, y tables.Fixed214, cx, cy int16) affine {
		return affine{xx: float64(x) / one, yy: float64(y) / one, centre: image.Pt(int(cx), int(cy))}
	}
	turned := func(halfTurns tables.Fixed214, cx, cy int16) affine {
		sin, cos := exact.SinCos(exact.Mul(float64(halfTurns), 180.0/one))
		return affine{xx: cos, yx: sin, xy: -sin, yy: cos, centre: image.Pt(int(cx), int(cy))}
	}
	switch n := node.(type) {
	case tables.PaintTransform:
		t := n.Transform
		return n.Paint, affine{xx: float64(t.Xx), yx: float64(t.Yx), xy: float64(t.Xy), yy: float64(t.Yy), dx: float64(t.Dx), dy: float64(t.Dy)}
	case tables.PaintTranslate:
		return n.Paint, affine{xx: 1, yy: 1, dx: float64(n.Dx), dy: float64(n.Dy)}
	case tables.PaintScale:
		return n.Paint, scaled(n.ScaleX, n.ScaleY, 0, 0)
	case tables.PaintScaleAroundCenter:
		return n.Paint, scaled(n.ScaleX, n.ScaleY, n.CenterX, n.CenterY)
	case tables.PaintScaleUniform:
		return n.Paint, scaled(n.Scale, n.Scale, 0, 0)
	case tables.PaintScaleUniformAroundCenter:
		return n.Paint, scaled(n.Scale, n.Scale, n.CenterX, n.CenterY)
	case tables.PaintRotate:
		return n.Paint, turned(n.Angle, 0, 0)
	case tables.PaintRotateAroundCenter:
		return n.Paint, turned(n.Angle, n.CenterX, n.CenterY)
	}
	return nil, affine{}
}
