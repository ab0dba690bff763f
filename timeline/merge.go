package timeline

import (
	"fmt"
	"image"
	"image/color"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// A stamp is one colour laid down through a coverage, or else a painted picture.
type stamp struct {
	coverage *image.Alpha
	colour   color.NRGBA
	painted  *image.NRGBA
	area     image.Rectangle // on the canvas
	opacity  uint8
}

// The coverages that merge holds, in bytes: at one time, and for the next frame.
const (
	batchBytes = 16 << 20
	keptBytes  = 128 << 20
)

// merge draws runs of labels into one picture, or returns nil if there are none.
// It leaves out the pixels that other labels hide.
func merge(from *letterings, runs []run, hidden bitmap, style labelStyle, moving bool) (*scene.Picture, error) {
	if len(runs) == 0 {
		return nil, nil
	}
	if err := memory.Check(4 * style.canvas.X * style.canvas.Y); err != nil {
		return nil, fmt.Errorf("drawing so many labels %w; use fewer, or a smaller canvas", err)
	}
	img, canvas := raster.New(style.canvas)
	var batch []stamp
	bytes, painted := 0, 0
	for i, r := range runs {
		c, err := from.coverageOf(r.key(), moving && bytes < keptBytes)
		if err != nil {
			return nil, err
		}
		if outer := r.part.Inset(-from.radius); c.painted != nil {
			batch = r.appendStamps(batch, stamp{painted: c.painted, area: outer}, style.fade)
		} else {
			batch = r.appendStamps(batch, stamp{coverage: c.outline, colour: style.paint.OutlineColor, area: outer}, style.fade)
			batch = r.appendStamps(batch, stamp{coverage: c.letters, colour: style.paint.Ink, area: r.part}, style.fade)
		}
		bytes += c.bytes()
		if bytes-painted > batchBytes || i == len(runs)-1 {
			paintAll(canvas, batch, hidden)
			batch, painted = batch[:0], bytes
		}
	}
	return scene.Adopt(img), nil
}

// appendStamps repeats a stamp at each of the run's tags.
func (r run) appendStamps(stamps []stamp, s stamp, fade scene.Fade) []stamp {
	box := s.area
	for _, t := range r.tags {
		s.area, s.opacity = box.Add(t.corner), pixel.Mul(fade.Opacity(), t.fade.Opacity())
		stamps = append(stamps, s)
	}
	return stamps
}

func paintAll(canvas raster.Grid, stamps []stamp, hidden bitmap) {
	parallel.Bands(canvas.Size, func(y0, y1 int) {
		band := image.Rect(0, y0, canvas.Size.X, y1)
		for i := range stamps {
			switch s := &stamps[i]; {
			case !s.area.Overlaps(band):
			case s.painted != nil:
				s.paste(canvas, s.area.Intersect(band))
			case s.colour.A != 0:
				s.paint(canvas, s.area.Intersect(band), hidden)
			}
		}
	})
}

func (s *stamp) paint(canvas raster.Grid, area image.Rectangle, hidden bitmap) {
	ink, solid := s.colour, s.colour.A == 255 && s.opacity == 255
	hidden.eachClear(area, func(at image.Point) {
		from, to := at.Sub(s.area.Min), &canvas.Pix[at.Y*canvas.Stride+at.X]
		switch alpha := s.coverage.Pix[from.Y*s.coverage.Stride+from.X]; {
		case alpha == 0:
		case alpha == 255 && solid:
			*to = s.colour
		default:
			ink.A = pixel.Mul(s.colour.A, alpha)
			*to = pixel.Over(pixel.Cover(ink, s.opacity), *to)
		}
	})
}

func (s *stamp) paste(canvas raster.Grid, area image.Rectangle) {
	from, to := raster.View(s.painted).Sub(area.Sub(s.area.Min)), canvas.Sub(area)
	for y := range area.Dy() {
		row := to.Row(y)
		for x, texel := range from.Row(y) {
			row[x] = pixel.Over(pixel.Cover(texel, s.opacity), row[x])
		}
	}
}
