//go:build cgo

package gl

import (
	"cmp"
	"image"
	"iter"
	"unsafe"
	"weak"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// A processor implements [prepare.Processor] with a shader pass for each step.
// The result comes back to the host, which may go on to crop or reduce it.
type processor struct {
	*Renderer
	inputs  [4]input
	targets [2]panel
	err     error // the first, which the Draw in progress reports
}

// An input is a texture that passes read.
type input struct {
	texture uint32
	holds   resident // to upload a clip's plate only once
}

func (p *processor) free() {
	for i := range p.inputs {
		gl.DeleteTextures(1, &p.inputs[i].texture)
	}
	p.targets[0].free()
	p.targets[1].free()
}

// tiles cuts a picture into parts that fit a texture. With each comes the
// larger part that it depends on. All start on even pixels, as chroma needs.
func (p *processor) tiles(size image.Point, margin int) iter.Seq2[image.Rectangle, image.Rectangle] {
	margin = (margin + 1) &^ 1
	side := max(min(p.limits.TextureSide, maxPanelSide)-2*margin, 32) &^ 1
	return func(yield func(part, needed image.Rectangle) bool) {
		for y := 0; y < size.Y; y += side {
			for x := 0; x < size.X; x += side {
				whole, part := image.Rectangle{Max: size}, image.Rect(x, y, x+side, y+side)
				if !yield(part.Intersect(whole), part.Inset(-margin).Intersect(whole)) {
					return
				}
			}
		}
	}
}

func (p *processor) bindInput(unit uint32) {
	if in := &p.inputs[unit]; in.texture == 0 {
		in.texture = newTexture(unit, gl.TEXTURE_2D)
	}
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(gl.TEXTURE_2D, p.inputs[unit].texture)
}

// upload makes part of a plane of bytes or words an input.
func upload[E any](p *processor, unit uint32, plane []E, stride int, part image.Rectangle) {
	p.bindInput(unit)
	p.inputs[unit].holds = resident{}
	internal, element := int32(gl.R32UI), uint32(gl.UNSIGNED_INT)
	if unsafe.Sizeof(plane[0]) == 1 {
		internal, element = gl.R8UI, gl.UNSIGNED_BYTE
	}
	gl.PixelStorei(gl.UNPACK_ALIGNMENT, 1)
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(stride))
	gl.TexImage2D(gl.TEXTURE_2D, 0, internal, int32(part.Dx()), int32(part.Dy()), 0, gl.RED_INTEGER, element,
		unsafe.Pointer(&plane[part.Min.Y*stride+part.Min.X]))
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
}

func (p *processor) uploadPicture(unit uint32, picture *scene.Picture, part image.Rectangle) {
	wanted := resident{picture: weak.Make(picture), part: part}
	if p.bindInput(unit); p.inputs[unit].holds != wanted {
		pix, stride := picture.Pixels()
		upload(p, unit, pix, stride, part)
		p.inputs[unit].holds = wanted
	}
}

// run makes the next picture over area. The one before it is input 2, if chained.
func (p *processor) run(step string, area image.Rectangle, chained bool, setUniforms func(*program)) {
	p.targets[0], p.targets[1] = p.targets[1], p.targets[0]
	target := &p.targets[0]
	if target.area.Size() != area.Size() {
		target.free()
		*target = newPanel(area)
		p.bindInput(beforeUnit) // which making a panel displaces
	}
	target.area = area
	if chained {
		gl.ActiveTexture(gl.TEXTURE2)
		gl.BindTexture(gl.TEXTURE_2D, p.targets[1].texture)
	}
	program, err := p.use(variant{entry: p.compositeEntry(), prepare: step}.tuned(p.tuning))
	if p.err = cmp.Or(p.err, err); err != nil {
		return
	}
	setUniforms(program)
	if p.pipeline == Compute {
		target.dispatch(program, area)
		gl.MemoryBarrier(gl.ALL_BARRIER_BITS)
	} else {
		p.drawTo(target)
		target.cover(area)
	}
}

func (p *processor) FromYUV(v *scene.YUV) *scene.Picture {
	img, rgb := raster.New(v.Size)
	across, down := v.Format.Axes()
	for part, needed := range p.tiles(v.Size, 2) {
		chroma := image.Rectangle{Min: v.Format.ChromaSize(needed.Min), Max: v.Format.ChromaSize(needed.Max)}
		upload(p, 0, v.Y, v.Size.X, needed)
		upload(p, 1, v.Cb, across.Length(v.Size.X), chroma)
		upload(p, 2, v.Cr, across.Length(v.Size.X), chroma)
		p.run("yuv", needed, false, func(program *program) {
			setConstants(program, v.Format.Decoder())
			program.SetPoint("stride", image.Pt(int(across.Step), int(down.Step)))
			program.SetPoint("lag", image.Pt(int(across.Lag), int(down.Lag)))
		})
		p.targets[0].read(img, part)
	}
	for y := range v.Size.Y {
		v.CopyAlpha(rgb.Row(y), y)
	}
	return scene.Adopt(img)
}

func (p *processor) KeyScreen(picture *scene.Picture, s *prepare.Screen) *scene.Picture {
	img, _ := raster.New(picture.Size())
	reach := s.Reach // cgo will not be shown part of a struct that holds pointers
	upload(p, 3, reach[:], 64, image.Rect(0, 0, 64, 64))
	looking := func(ring [8]image.Point) func(*program) {
		return func(program *program) {
			setConstants(program, s.Keyer)
			program.SetInt("close", s.Close)
			var offsets [len(ring)][2]int32
			for i, tap := range ring {
				offsets[i] = [2]int32{int32(tap.X), int32(tap.Y)}
			}
			gl.Uniform2iv(program.Uniform("ring"), int32(len(ring)), &offsets[0][0])
		}
	}
	for part, needed := range p.tiles(picture.Size(), 3+s.Radius+s.Shrink) {
		p.uploadPicture(0, picture, needed)
		p.uploadPicture(1, s.Plate, needed)
		p.run("measure", needed, true, looking(s.Ring))
		p.run("cut", needed, true, looking(s.Ring))
		for step := range s.Shrink {
			p.run("shrink", needed, true, looking(prepare.ShrinkRing(step)))
		}
		p.targets[0].read(img, part)
	}
	return scene.Adopt(img)
}

// constantQuads is the room that a pass has for its constants.
const constantQuads = 5

func setConstants[R any](p *program, record R) {
	var quads [constantQuads]quad
	*(*R)(unsafe.Pointer(&quads)) = record
	gl.Uniform4uiv(p.Uniform("constants"), constantQuads, &quads[0][0])
}
