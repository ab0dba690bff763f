package cpuref

import (
	"image"
	"image/color"
	"iter"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// A stamp is one placement of one layer.
type stamp struct {
	layer, placement int

	source  prepare.Source
	texels  prepare.Texels
	made    image.Rectangle // the part of the cell that texels holds
	mapping warp.Map
	filter  scene.Filter
	opacity uint8
	tint    scene.Tint
	area    image.Rectangle
}

// stamps yields, bottom to top, the placements that come near region.
func (t *textures) stamps(f *scene.Frame, region image.Rectangle) iter.Seq[*stamp] {
	return func(yield func(*stamp) bool) {
		for i := range f.Layers {
			layer := &f.Layers[i]
			shape := prepare.ShapeOf(layer, f.Size)
			for n, p := range layer.Appearances() {
				pose := shape.Pose(&p)
				area := surroundings(pose).Intersect(region)
				if area.Empty() {
					continue
				}
				size := shape.Texture(&p)
				s := stamp{
					layer: i, placement: n,
					source:  t.prepared.Source(layer, &shape, p.Cell, size),
					mapping: pose.Map(shape.Padded(size)),
					filter:  shape.Filter,
					opacity: pixel.Mul(layer.Fade.Opacity(), p.Fade.Opacity()),
					tint:    layer.Tint.Times(p.Tint),
					area:    area,
				}
				s.made = s.wanted()
				s.texels = s.source.Texels(t.host, s.made.Add(s.source.Cell.Min))
				if !yield(&s) {
					return
				}
			}
		}
	}
}

// wanted returns the whole cell, so that a texel which the planner trims away
// shows as a difference. Only of a huge one does it take just what is near.
func (s *stamp) wanted() image.Rectangle {
	const mostTexels = 1 << 22
	cell := image.Rectangle{Max: s.source.Cell.Size()}
	if cell.Dx()*cell.Dy() <= mostTexels {
		return cell
	}
	return s.mapping.Footprint(s.area, cell.Max).Inset(-3).Intersect(cell)
}

func (s *stamp) at(texels raster.Rows, x, y int) color.NRGBA {
	return texels.Pixel(x-s.made.Min.X, y-s.made.Min.Y)
}

// surroundings is a generous box round a pose. It is worked out apart from the
// planner's tight one, so that a pixel which that one loses shows as a difference.
func surroundings(p warp.Pose) image.Rectangle {
	reach := func(along, across float64) int {
		extent := math.Abs(exact.Mul(p.Width, along)) + math.Abs(exact.Mul(p.Height, across))
		return int(exact.Mul(extent, 0.51)) + 5
	}
	centre, radius := image.Pt(int(p.CentreX), int(p.CentreY)), image.Pt(reach(p.Cos, p.Sin), reach(p.Sin, p.Cos))
	return image.Rectangle{Min: centre.Sub(radius), Max: centre.Add(radius)}
}

// combine returns what canvas pixel (x, y) becomes, given that it is d.
func (s *stamp) combine(x, y int, d color.NRGBA) color.NRGBA {
	if s.source.AndMask != nil {
		return s.logic(x, y, d)
	}
	return pixel.BlendModes[s.source.Blend].Combine(s.sample(x, y), s.tint.Color(), d)
}

func (s *stamp) logic(x, y int, d color.NRGBA) color.NRGBA {
	if !s.mapping.Edges(x, y).Inside() {
		return d
	}
	tx, ty := s.nearest(x, y)
	mask, sprite := s.at(s.texels.AndMask, tx, ty), s.at(s.texels.Picture, tx, ty)
	if s.source.Blend == scene.Xor {
		return pixel.AndXor(mask, sprite, d)
	}
	return pixel.AndOr(mask, sprite, d)
}

// sample returns the layer's colour and coverage at canvas pixel (x, y).
func (s *stamp) sample(x, y int) pixel.Sample {
	edges := s.mapping.Edges(x, y)
	if s.filter == scene.Nearest {
		if !edges.Inside() {
			return pixel.Sample{}
		}
		return pixel.Cover(s.texel(s.nearest(x, y)), s.opacity)
	}
	opacity := edges.Feather(s.opacity)
	u, v := s.mapping.Texel(x, y)
	left, right, fx := pixel.Neighbours(u, s.source.Cell.Dx())
	top, bottom, fy := pixel.Neighbours(v, s.source.Cell.Dy())
	at := func(tx, ty int) pixel.Sample { return pixel.Cover(s.texel(tx, ty), opacity) }
	if fx == 0 && fy == 0 { // on a texel's centre, the other three weigh nothing
		return at(left, top)
	}
	return pixel.Bilinear(at(left, top), at(right, top), at(left, bottom), at(right, bottom), fx, fy)
}

func (s *stamp) nearest(x, y int) (tx, ty int) {
	u, v := s.mapping.Texel(x, y)
	return pixel.Nearest(u, s.source.Cell.Dx()), pixel.Nearest(v, s.source.Cell.Dy())
}

// stored returns one texel of the cell.
func (s *stamp) stored(x, y int) color.NRGBA {
	texel := s.source.Color
	switch {
	case s.source.Picture != nil:
		texel = s.at(s.texels.Picture, x, y)
	case s.source.Fog != nil:
		texel.A = s.source.Fog.Level(x, y)
	}
	return texel
}

// texel returns it keyed and masked.
func (s *stamp) texel(x, y int) color.NRGBA {
	src, texel := &s.source, s.stored(x, y)
	if src.Keyed && pixel.KeyMatches(texel, src.Key.Color, src.Key.Tolerance) {
		texel.A = 0
	}
	if src.Matte != nil {
		texel.A = pixel.Mul(texel.A, s.at(s.texels.Matte, x, y).A)
	}
	return texel
}
