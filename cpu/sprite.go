package cpu

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// A sprite is a source compiled for drawing: its key and masks are worked out
// once, so that no frame tests a texel.
type sprite struct {
	size    image.Point
	threads int // that may work on compiling it
	blend   scene.Blend
	texels  raster.Rows
	stencil raster.Rows // a bit for each texel that is not clear
	andMask raster.Rows // only if a stencil cannot stand in for it
	fog     *fogSprite

	kind runKind
	runs [][]run // for each row; nil if the whole sprite is drawn as kind

	// A large sprite is packed once it has been drawn twice: see pack.go.
	frames, lastFrame int
	packed, alphas    raster.Rows
	visible           []kernel.Packed
}

// newSprite returns a source's sprite and the bytes that it keeps alive.
func (c *spriteCache) newSprite(source spriteKey) (*sprite, int) {
	k := c.kernels
	s := &sprite{size: source.Cell.Size(), threads: c.host.Threads, blend: source.Blend, kind: softRun}
	area, bytes := s.size.X*s.size.Y, source.Bytes()
	switch {
	case source.Fog != nil:
		s.fog = new(fogSprite)
		s.fog.reset(&source)
		s.fog.store(s.threads)
		return s, bytes + area
	case source.Picture == nil && source.Matte == nil:
		s.texels = newRow[color.NRGBA](s.size.X)
		raster.Fill(raster.Row[color.NRGBA](s.texels, 0, s.size.X), source.Color)
		if source.Alpha == scene.Opaque {
			s.kind = solidRun
		}
		return s, 4 * s.size.X
	case source.AndMask != nil:
		s.compileAndMask(k, &source)
		return s, bytes + area/8
	}

	// A stencil hides keyed texels by itself. Anything else needs them clear.
	uncut, stencilled := source.Picture != nil && !source.Keyed && source.Matte == nil, source.Plain && source.Hard()
	var cutout raster.Grid
	if uncut || stencilled && source.Picture != nil {
		s.texels = source.texels.Picture
	} else {
		_, cutout = raster.New(s.size)
		s.texels, bytes = cutout.Rows(), bytes+4*area
	}
	alphaRows := func() rowReader {
		if uncut {
			return func(_ []color.NRGBA, y int) []color.NRGBA { return s.row(s.texels, y) }
		}
		cut := source.Cutter(c.host, source.texels)
		return func(row []color.NRGBA, y int) []color.NRGBA {
			if cutout.Pix != nil {
				row = cutout.Row(y)
			}
			cut(row, y)
			return row
		}
	}
	if uncut && source.Alpha == scene.Opaque {
		s.kind = solidRun
		return s, bytes
	}
	s.findRuns(k, alphaRows, clearRun)
	return s, bytes + area/8
}

func (s *sprite) row(texels raster.Rows, y int) []color.NRGBA {
	return raster.Row[color.NRGBA](texels, y, s.size.X)
}

// A rowReader returns row y of some texels, for which it may use spare.
type rowReader func(spare []color.NRGBA, y int) []color.NRGBA

// compileAndMask spots the usual AND mask, whose texels each leave the canvas
// alone or replace it, and draws that as a stencil.
func (s *sprite) compileAndMask(k *kernel.Set, source *spriteKey) {
	s.texels = source.texels.Picture
	if source.Plain {
		// Solid texels count as hard, because their own alpha must not be copied.
		classify := func(dst []color.NRGBA, y int) []color.NRGBA {
			texels := s.row(s.texels, y)
			for x, mask := range s.row(source.texels.AndMask, y) {
				switch {
				case mask.R|mask.G|mask.B == 0:
					dst[x].A = 255
				case pixel.Untouched(mask, texels[x]):
					dst[x].A = 0
				default:
					dst[x].A = 128
				}
			}
			return dst
		}
		s.findRuns(k, func() rowReader { return classify }, hardRun)
	}
	if s.kind == softRun {
		s.andMask = source.texels.AndMask
	} else {
		s.blend = scene.Over // with the canvas masked out, XOR is OR
	}
}

// findRuns fills in the stencil and the runs from the alpha that its readers give.
// A run with a visible texel is at least of kind least.
func (s *sprite) findRuns(k *kernel.Set, newReader func() rowReader, least runKind) {
	stride := (s.size.X + 7) / 8
	s.stencil = raster.RowsOf(make([]uint8, stride*s.size.Y+raster.Slack), stride)
	s.runs = make([][]run, s.size.Y)
	parallel.BandsOn(s.threads, s.size, func(y0, y1 int) {
		spare, bits := make([]color.NRGBA, s.size.X), make([]uint8, 2*stride+4)
		b := &kernel.Block{Width: s.size.X, Plane: raster.RowsOf(bits, stride+2)}
		var all []run
		row := newReader()
		for y := y0; y < y1; y++ {
			b.Src = raster.RowsOf(row(spare, y), 0)
			k.Classify(b)
			copy(raster.Row[uint8](s.stencil, y, stride), bits)
			start := len(all)
			all = appendRuns(all, bits, bits[stride+2:], s.size.X, least)
			s.runs[y] = all[start:]
		}
	})
	s.kind = s.runs[0][0].kind
	allSoft := true
	for _, row := range s.runs {
		for _, r := range row {
			s.kind, allSoft = s.kind.join(r.kind), allSoft && r.kind == softRun
		}
	}
	if s.size.X < minRun || allSoft {
		s.runs = nil
	}
}
