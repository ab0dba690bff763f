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

// A stamp is one colour laid down through a coverage.
type stamp struct {
	coverage *image.Alpha
	area     image.Rectangle // on the canvas
	colour   Color
	opacity  uint8
}

// The coverages that merge holds, in bytes: at one time, and for the next frame.
const (
	batchBytes = 16 << 20
	keptBytes  = 128 << 20
)

// merge draws runs of labels into one picture, or returns nil if there are none.
func merge(from *letterings, runs []run, style labelStyle, moving bool) (*scene.Picture, error) {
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
		batch = r.appendStamps(batch, c.outline, r.part.Inset(-from.radius), style.edge, style.fade)
		batch = r.appendStamps(batch, c.letters, r.part, style.ink, style.fade)
		bytes += len(c.outline.Pix) + len(c.letters.Pix)
		if bytes-painted > batchBytes || i == len(runs)-1 {
			paintAll(canvas, batch)
			batch, painted = batch[:0], bytes
		}
	}
	return scene.Adopt(img), nil
}

func (r run) appendStamps(stamps []stamp, coverage *image.Alpha, box image.Rectangle, c Color, fade scene.Fade) []stamp {
	for _, t := range r.tags {
		stamps = append(stamps, stamp{coverage, box.Add(t.corner), c, pixel.Mul(fade.Opacity(), t.fade.Opacity())})
	}
	return stamps
}

func paintAll(canvas raster.Grid, stamps []stamp) {
	parallel.Bands(canvas.Size, func(y0, y1 int) {
		band := image.Rect(0, y0, canvas.Size.X, y1)
		for i := range stamps {
			if s := &stamps[i]; s.colour.A != 0 && s.area.Overlaps(band) {
				s.paint(canvas, s.area.Intersect(band))
			}
		}
	})
}

func (s *stamp) paint(canvas raster.Grid, area image.Rectangle) {
	ink, solid := color.NRGBA(s.colour), s.colour.A == 255 && s.opacity == 255
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, from := canvas.Row(y)[area.Min.X:area.Max.X], image.Pt(area.Min.X, y).Sub(s.area.Min)
		for x, alpha := range s.coverage.Pix[from.Y*s.coverage.Stride+from.X:][:len(row)] {
			switch {
			case alpha == 0:
			case alpha == 255 && solid:
				row[x] = color.NRGBA(s.colour)
			default:
				ink.A = pixel.Mul(s.colour.A, alpha)
				row[x] = pixel.Over(pixel.Cover(ink, s.opacity), row[x])
			}
		}
	}
}
