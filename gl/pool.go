//go:build cgo

package gl

import (
	"image"
	"image/color"
	"weak"

	"example.com/glview/internal/core/fog"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/plan"
	"example.com/glview/scene"
)

// The pool keeps pictures on the GPU, end to end in one store, because OpenGL
// 3.3 cannot choose a sampler per pixel. When it is full it is emptied: a scene
// that fits is never uploaded twice, and one that does not still gets drawn.
type pool struct {
	store
	used      int
	addresses map[resident]int
	uploads   int // pieces so far
	staging   []color.NRGBA
}

// A resident is a part of a picture, or a fog's table. It keeps neither alive.
type resident struct {
	picture weak.Pointer[scene.Picture]
	part    image.Rectangle
	fog     weak.Pointer[fog.Field]
}

// spareTexels is the least room left for pictures that later frames bring.
const spareTexels = 16 << 20

const tableTexels = len(pixel.FogTable{})

// pictures returns what a source reads through a record's picture and mask.
func pictures(s *plan.Source) (picture, mask *scene.Picture) {
	picture, mask = s.Picture, s.Matte
	if s.Fog != nil {
		picture = s.Fog.Depth
	}
	if s.AndMask != nil {
		mask = s.AndMask
	}
	return picture, mask
}

// residents yields what must be in the pool to draw a part of a source, and its size.
func residents(s *plan.Source, part image.Rectangle, yield func(resident, int)) {
	picture, mask := pictures(s)
	for _, p := range [...]*scene.Picture{picture, mask} {
		if p != nil {
			yield(resident{picture: weak.Make(p), part: part}, part.Dx()*part.Dy())
		}
	}
	if s.Fog != nil {
		yield(resident{fog: weak.Make(s.Fog)}, tableTexels)
	}
}

// need returns how many texels a part of a source takes, and how many of those
// are not in the pool yet.
func (p *pool) need(s *plan.Source, part image.Rectangle) (all, missing int) {
	residents(s, part, func(r resident, texels int) {
		all += texels
		if _, found := p.addresses[r]; !found {
			missing += texels
		}
	})
	return all, missing
}

// makeRoom empties and grows the pool if a frame's sources do not fit beside
// what it holds, so that this need not happen in the middle of the frame.
func (p *pool) makeRoom(sources []plan.Source) {
	all, missing, seen := 0, 0, map[resident]bool{}
	for i := range sources {
		residents(&sources[i], sources[i].Cell, func(r resident, texels int) {
			if seen[r] {
				return
			}
			seen[r], all = true, all+texels
			if _, found := p.addresses[r]; !found {
				missing += texels
			}
		})
	}
	if p.used+missing <= p.capacity {
		return
	}
	p.empty()
	if want := min(all+max(all/4, spareTexels), p.limit); want > p.capacity {
		p.resize(want)
	}
}

func (p *pool) empty() { p.used, p.addresses = 0, map[resident]int{} }

// place returns the address of a resident, and whether it must be uploaded there.
func (p *pool) place(r resident, texels int) (address int, isNew bool) {
	address, found := p.addresses[r]
	if !found {
		address = p.used
		p.addresses[r], p.used, p.uploads = address, address+texels, p.uploads+1
	}
	return address, !found
}

// picture returns the address of a part of a picture, whose rows lie end to end.
func (p *pool) picture(picture *scene.Picture, part image.Rectangle) int {
	if picture == nil {
		return 0
	}
	address, isNew := p.place(resident{picture: weak.Make(picture), part: part}, part.Dx()*part.Dy())
	if !isNew {
		return address
	}
	if pix, stride := picture.Pixels(); stride == part.Dx() {
		write(&p.store, address, pix[part.Min.Y*stride:part.Max.Y*stride])
		return address
	}
	const stagingTexels = 1 << 18
	for y, at := part.Min.Y, address; y < part.Max.Y; at += len(p.staging) {
		for p.staging = p.staging[:0]; y < part.Max.Y && len(p.staging) < stagingTexels; y++ {
			p.staging = append(p.staging, picture.Row(y)[part.Min.X:part.Max.X]...)
		}
		write(&p.store, at, p.staging)
	}
	return address
}

// table returns the address of a fog's thresholds.
func (p *pool) table(f *fog.Field) int {
	address, isNew := p.place(resident{fog: weak.Make(f)}, tableTexels)
	if isNew {
		table := f.Table // cgo will not be shown part of a struct that holds pointers
		write(&p.store, address, table[:])
	}
	return address
}
