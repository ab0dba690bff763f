//go:build cgo

package gl

import (
	"image"
	"image/color"
	"weak"

	"example.com/glview/internal/core/fog"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// The pool keeps pictures on the GPU, end to end in one store, because OpenGL
// 3.3 cannot choose a sampler per pixel. Uploads fill it from the bottom, and
// copies of what the device has made from the top. When they meet, the copies
// go first, so a video never pushes out its background. A scene that fits is
// never uploaded twice, and one that does not still gets drawn.
type pool struct {
	store
	uploaded, copied section
	uploads          int // pieces so far
	staging          []color.NRGBA
}

// A section is one end of the pool.
type section struct {
	used      int
	addresses map[resident]int
}

func (s *section) empty() { *s = section{addresses: map[resident]int{}} }

// A resident is a part of a picture or of a made texture, or a fog's table. It keeps none alive.
type resident struct {
	picture weak.Pointer[scene.Picture]
	made    weak.Pointer[texture.Texture]
	part    image.Rectangle
	fog     weak.Pointer[fog.Field]
}

func residentOf(t *texture.Texture, part image.Rectangle) resident {
	if picture := t.Picture(); picture != nil {
		return resident{picture: weak.Make(picture), part: part}
	}
	return resident{made: weak.Make(t), part: part}
}

func (p *pool) sectionOf(r resident) *section {
	if r.made != (weak.Pointer[texture.Texture]{}) {
		return &p.copied
	}
	return &p.uploaded
}

func (p *pool) holds(r resident) bool {
	_, found := p.sectionOf(r).addresses[r]
	return found
}

func (p *pool) room() int { return p.capacity - p.uploaded.used - p.copied.used }

// spareTexels is the least room left for pictures that later frames bring.
const spareTexels = 16 << 20

const tableTexels = len(pixel.FogTable{})

// pictures returns what a source reads through a record's picture and mask.
func pictures(s *plan.Source) (picture, mask *texture.Texture) {
	picture, mask = s.Picture, s.Matte
	if s.Fog != nil {
		picture = s.Depth
	}
	if s.AndMask != nil {
		mask = s.AndMask
	}
	return picture, mask
}

// residents yields what must be in the pool to draw a part of a source, and its size.
func residents(s *plan.Source, part image.Rectangle, yield func(resident, int)) {
	picture, mask := pictures(s)
	for _, p := range [...]*texture.Texture{picture, mask} {
		if p != nil {
			yield(residentOf(p, part), part.Dx()*part.Dy())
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
		if !p.holds(r) {
			missing += texels
		}
	})
	return all, missing
}

// makeRoom empties and grows the pool if a plan's sources do not fit beside
// what it holds, so that this need not happen in the middle of the plan.
func (p *pool) makeRoom(sources []plan.Source) {
	wanted, all := map[resident]int{}, 0
	for i := range sources {
		residents(&sources[i], sources[i].Cell, func(r resident, texels int) {
			all += texels - wanted[r]
			wanted[r] = texels
		})
	}
	fits := func() bool {
		missing := 0
		for r, texels := range wanted {
			if !p.holds(r) {
				missing += texels
			}
		}
		return missing <= p.room()
	}
	if fits() {
		return
	}
	if p.copied.empty(); fits() {
		return
	}
	if want := min(all+max(all/4, spareTexels), p.limit); want > p.capacity {
		p.resize(want)
	}
	p.empty()
}

func (p *pool) empty() {
	p.uploaded.empty()
	p.copied.empty()
}

// place returns the address of a resident, and whether it must be written there.
func (p *pool) place(r resident, texels int) (address int, isNew bool) {
	s := p.sectionOf(r)
	if address, found := s.addresses[r]; found {
		return address, false
	}
	if address = s.used; s == &p.copied {
		address = p.capacity - s.used - texels
	} else {
		p.uploads++
	}
	s.addresses[r], s.used = address, s.used+texels
	return address, true
}

// picture returns the address of a part of a texture, whose rows lie end to end.
// One that is not in host memory must have been made.
func (p *pool) picture(t *texture.Texture, part image.Rectangle) int {
	if t == nil {
		return 0
	}
	address, isNew := p.place(residentOf(t, part), part.Dx()*part.Dy())
	if !isNew {
		return address
	}
	picture := t.Picture()
	if picture == nil {
		p.copyIn(address, t.Storage.(*surface), part)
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
