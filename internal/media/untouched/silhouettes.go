package untouched

import (
	"image"
	"image/color"

	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

var black = color.NRGBA{A: 255}

// A video's pane has all of red, which any black over it lowers, and its number as green.
const maxVideos = 256

// maxPlacements is the most that are worth drawing a second time.
const maxPlacements = 4096

// silhouettes turns layers into theirs, and lists the videos that may be untouched.
type silhouettes struct {
	centred bool
	videos  []Video
}

// of returns the silhouettes of a frame's layers, from the lowest that has such a video.
func (s *silhouettes) of(f *scene.Frame) (layers []scene.Layer, lowest int) {
	placements := 0
	for i := range f.Layers {
		l := &f.Layers[i]
		if s.videos == nil {
			layers, lowest, placements = layers[:0], i, 0
		}
		placements += len(l.Appearances())
		if placements > maxPlacements {
			s.videos = nil
			continue
		}
		layers = append(layers, s.ofLayer(l, image.Point{}, i))
	}
	return layers, lowest
}

// ofLayer takes a layer of the frame, or of a group whose corner is at origin.
func (s *silhouettes) ofLayer(l *scene.Layer, origin image.Point, index int) scene.Layer {
	corner, plain := plainCorner(l)
	if !plain {
		return blackened(*l)
	}
	if l.Group != nil {
		return s.ofGroup(l, origin.Add(corner))
	}
	v, part := l.Picture.YUV()
	stored := origin.Add(corner).Sub(part.Min)
	suits := v != nil && v.A == nil && Suits(v.Format) && v.Format.CentredX == s.centred
	if !suits || stored.X&1 != 0 || stored.Y&1 != 0 || len(s.videos) == maxVideos {
		return blackened(*l)
	}
	pane := scene.Layer{Color: color.NRGBA{R: 255, G: uint8(len(s.videos)), A: 255}, Size: part.Size(), Placements: placedAt(corner)}
	s.videos = append(s.videos, Video{YUV: v, Corner: stored, layer: index, shown: part.Add(stored)})
	return pane
}

func (s *silhouettes) ofGroup(l *scene.Layer, corner image.Point) scene.Layer {
	before, group := len(s.videos), *l
	group.Group = &scene.Frame{Size: l.Group.Size, Background: color.NRGBA{A: l.Group.Background.A}}
	for i := range l.Group.Layers {
		group.Group.Layers = append(group.Group.Layers, s.ofLayer(&l.Group.Layers[i], corner, inGroup))
	}
	if len(s.videos) == before { // the renderer has the group itself anyway
		return blackened(*l)
	}
	return group
}

func placedAt(p image.Point) []scene.Placement { return scene.At(float64(p.X), float64(p.Y)) }

// plainCorner returns where a layer lies that copies a picture or group to the canvas, once.
func plainCorner(l *scene.Layer) (corner image.Point, plain bool) {
	size, placements := l.SourceSize(), l.Appearances()
	unchanged := isUncut(l) && l.Effects == scene.Effects{} && l.Blend == scene.Over && l.Fade == 0 && l.Tint == scene.Tint{}
	if size == (image.Point{}) || !unchanged || len(placements) != 1 {
		return corner, false
	}
	p, shape := placements[0], warp.ShapeOf(l, size)
	unscaled := shape.Size == size && p.ScaleX.Ratio() == 1 && p.ScaleY.Ratio() == 1
	onPixels := l.Filter == scene.Nearest || p.At.X%scene.Pixel == 0 && p.At.Y%scene.Pixel == 0
	plain = unscaled && onPixels && p.Rotate == 0 && p.Fade == 0 && p.Tint == scene.Tint{}
	return shape.Corner().Add(image.Pt(p.At.X.Round(), p.At.Y.Round())), plain
}

func isUncut(l *scene.Layer) bool {
	return l.Key == nil && l.Screen == nil && l.Mask == nil && l.MaskGroup == nil && l.AndMask == nil && l.Sheet == scene.Sheet{}
}

// blackened returns a layer that is black wherever l could change the canvas.
func blackened(l scene.Layer) scene.Layer {
	l.Blend, l.Tint = scene.Over, scene.TintOf(black)
	if l.AndMask != nil { // which takes no tint, and ignores fading
		pane := scene.Layer{Color: black, Size: warp.ShapeOf(&l, image.Point{}).Size, Anchor: l.Anchor, Filter: scene.Nearest}
		for _, p := range l.Appearances() {
			p.Fade, p.Cell = 0, 0
			pane.Placements = append(pane.Placements, p)
		}
		return pane
	}
	if l.Picture == nil || !isUncut(&l) {
		return l
	}
	if v, _ := l.Picture.YUV(); v != nil && v.A == nil { // a pane stays the same from frame to frame
		l.Size = warp.ShapeOf(&l, image.Point{}).Size
		l.Picture, l.Color, l.Tint = nil, black, scene.Tint{}
		l.Effects = scene.Effects{Radius: l.Effects.Radius, Shadow: l.Effects.Shadow}
		l.Effects.Shadow.Color = color.NRGBA{A: l.Effects.Shadow.Color.A}
	}
	return l
}
