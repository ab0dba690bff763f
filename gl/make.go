//go:build cgo

package gl

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/texture"
)

// wholeUpload is the most texels of host memory that go up in one piece and
// stay. Of more, each pass takes the part that it needs.
const wholeUpload = 1 << 25

func stays(t *texture.Texture) bool {
	return t.Kept && (!t.Memory.Exist() || t.Size.X*t.Size.Y <= wholeUpload)
}

// surfaceOf makes a part of a texture, unless that is done, and keeps it for
// later frames. A failure is left in r.err.
func (r *Renderer) surfaceOf(t *texture.Texture, part image.Rectangle) *surface {
	if t.Memory.Exist() {
		part = t.Bounds()
	}
	if !r.graph.Reserve(t, part) {
		t.Storage = r.make(t, t.Area)
	}
	return t.Storage.(*surface)
}

// make returns a new surface that holds an area of a texture.
func (r *Renderer) make(t *texture.Texture, area image.Rectangle) *surface {
	side := r.panelSide()
	if t.IsTable {
		side = max(t.Size.X, t.Size.Y) // any driver allows that much
	}
	s := r.withPanels(&surface{area: area, byHost: t.Memory.Exist()}, t.Format, side)
	switch {
	case t.Memory.Exist():
		r.upload(s, area, t.Memory.From(area.Min.X, area.Min.Y))
	case t.Group != nil:
		r.draw(t.Group, s, nil)
	default:
		for i := range s.panels {
			r.runPass(t, s, &s.panels[i], s.panels[i].area.Add(area.Min))
		}
	}
	// Zink can hang on a long run of framebuffer changes, and after a mere flush
	// in the middle of a frame it now and then loses a pass.
	if r.pipeline != Compute && strings.HasPrefix(r.device.Name, "zink") {
		gl.Finish()
	}
	return s
}

// maxPassTexels bounds what one run of a pass reads, and so the memory of the
// textures that are made for it alone.
const maxPassTexels = 1 << 24

// runPass makes a part of a pass's result in one panel of its surface. A part
// whose inputs would not fit a texture is halved.
func (r *Renderer) runPass(t *texture.Texture, s *surface, target *panel, part image.Rectangle) {
	side := r.limits.TextureSide
	least, need := largestInput(t, image.Rectangle{Min: part.Min, Max: part.Min.Add(image.Pt(1, 1))}), largestInput(t, part)
	switch {
	case max(least.X, least.Y) > side/2:
		r.runOnHost(t, s, part)
	case need.X > side || need.Y > side || need.X*need.Y > max(maxPassTexels, 4*least.X*least.Y):
		first, second := halves(part, part.Dy() == 1 || part.Dx() > 1 && need.X > need.Y)
		r.runPass(t, s, target, first)
		r.runPass(t, s, target, second)
	default:
		r.runOnDevice(t, target, s.area.Min, part)
	}
}

func halves(r image.Rectangle, sideBySide bool) (first, second image.Rectangle) {
	first, second = r, r
	if sideBySide {
		first.Max.X -= r.Dx() / 2
		second.Min.X = first.Max.X
	} else {
		first.Max.Y -= r.Dy() / 2
		second.Min.Y = first.Max.Y
	}
	return first, second
}

// largestInput returns the most that a part of t can need of any input, along each axis.
func largestInput(t *texture.Texture, part image.Rectangle) (size image.Point) {
	for i, slot := range t.Pass.Slots {
		if in := &t.Inputs[i]; in.Texture != nil && !slot.Table {
			reach := in.Reach(part).Size()
			size = image.Pt(max(size.X, min(reach.X, in.Size.X)), max(size.Y, min(reach.Y, in.Size.Y)))
		}
	}
	return size
}

// input returns a surface that holds a part of a texture. One that is not to
// stay lasts until the pass that made it is done, for later passes to share.
func (r *Renderer) input(t *texture.Texture, part image.Rectangle) *surface {
	if t.IsTable {
		part = t.Bounds()
	}
	if stays(t) || t.Storage != nil && part.In(t.Area) {
		return r.surfaceOf(t, part)
	}
	for _, made := range r.passing {
		if made.texture == t && part.In(made.area) {
			return made.surface
		}
	}
	s := r.make(t, part)
	r.passing = append(r.passing, passing{t, s})
	return s
}

type passing struct {
	texture *texture.Texture
	*surface
}

// withInputs calls run with the inputs for a part of t, and the part of each that is needed.
func (r *Renderer) withInputs(t *texture.Texture, part image.Rectangle, run func(inputs []*surface, needs []image.Rectangle)) {
	before := len(r.passing)
	inputs, needs := make([]*surface, len(t.Pass.Slots)), make([]image.Rectangle, len(t.Pass.Slots))
	for i := range inputs {
		if in := &t.Inputs[i]; in.Texture != nil {
			needs[i] = in.Clamp(in.Reach(part))
			inputs[i] = r.input(in.Texture, needs[i])
		}
	}
	run(inputs, needs)
	for _, made := range r.passing[before:] {
		r.release(made.surface)
	}
	clear(r.passing[before:])
	r.passing = r.passing[:before]
}

func (r *Renderer) runOnDevice(t *texture.Texture, target *panel, corner image.Point, part image.Rectangle) {
	r.withInputs(t, part, func(inputs []*surface, needs []image.Rectangle) {
		for i, in := range inputs {
			if in == nil {
				continue
			}
			one, copied := r.single(in, needs[i])
			if inputs[i] = one; copied {
				defer r.release(one)
			}
		}
		p, err := r.use(variant{entry: r.passEntry(t.Format), pass: t.Pass}.tuned(r.tuning))
		if r.err = cmp.Or(r.err, err); err != nil {
			return
		}
		for i, in := range inputs {
			var id uint32 // an empty slot must not be left on the target
			if in != nil {
				id = in.panels[0].texture
				p.SetPoint(fmt.Sprint("shift", i), t.Inputs[i].Offset.Sub(in.area.Min))
			}
			bindTexture(uint32(i), id)
		}
		if where := t.Pass.Where(); where >= 0 {
			p.SetPoint("whereOf", t.Inputs[where].Of)
			p.SetPoint("whereLead", t.Inputs[where].Lead())
		}
		params := t.Params // cgo will not be shown part of a struct that holds pointers
		gl.Uniform4uiv(p.Uniform("constants"), int32(constantQuads), &params[0])
		p.SetPoint("origin", corner.Add(target.area.Min))
		r.cover(p, target, part.Sub(corner))
	})
}

// passEntry returns the kind of shader that makes a texture of a format. OpenGL ES
// can draw to texels of under four bytes, but has no such images.
func (r *Renderer) passEntry(f texture.Format) entry {
	if r.device.ES && f.Bytes() < 4 {
		return fragmentEntry
	}
	return r.compositeEntry()
}

// cover runs the current program of a pass on a part of a panel.
func (r *Renderer) cover(p *program, target *panel, part image.Rectangle) {
	bands := r.bands(part, load{total: part.Dx() * part.Dy() * passSamples, perPixel: passSamples})
	if r.passEntry(target.format) == fragmentEntry {
		r.drawTo(target)
		for band := range bands {
			target.cover(band)
		}
		return
	}
	target.beginImage()
	for band := range bands {
		p.setRect("region", band.Sub(target.area.Min))
		p.dispatch(band)
	}
	target.endImage()
}

// runOnHost is for a pass whose every texel needs more than a texture can hold,
// as when a side of 32,768 is reduced to a few pixels.
func (r *Renderer) runOnHost(t *texture.Texture, s *surface, part image.Rectangle) {
	inMemory := func(area image.Rectangle, format texture.Format) raster.Rows {
		return raster.RowsIn(make([]byte, area.Dx()*area.Dy()*format.Bytes()+texture.Slack), area.Dx(), format.Bytes())
	}
	r.withInputs(t, part, func(inputs []*surface, needs []image.Rectangle) {
		var texels [texture.MaxInputs]raster.Rows
		for i, in := range inputs {
			if in != nil && !t.Inputs[i].IsTable {
				texels[i] = inMemory(needs[i], t.Inputs[i].Format)
				r.download(in, needs[i], texels[i])
			}
		}
		result := inMemory(part, t.Format)
		texture.Run(t, part, texels, result)
		r.upload(s, part, result)
	})
}
