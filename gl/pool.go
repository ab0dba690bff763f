//go:build cgo

package gl

import (
	"image"
	"image/color"
	"slices"
	"weak"

	"example.com/glview/internal/core/fog"
	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// The pool keeps pictures on the GPU, end to end in one store, because OpenGL
// 3.3 cannot choose a sampler per pixel. Uploads fill it from the bottom, and
// fogs' tables and copies of what the device has made from the top. When they
// meet, the top goes first, so a video never pushes out its background. A scene
// that fits is never uploaded twice, and one that does not still gets drawn.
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
	steep     map[resident]bool // the fogs whose tables hold thresholds
	visible   map[sprite]image.Rectangle
}

func (s *section) empty() {
	*s = section{addresses: map[resident]int{}, steep: map[resident]bool{}, visible: map[sprite]image.Rectangle{}}
}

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
	if r.picture == (weak.Pointer[scene.Picture]{}) {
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

// tableTexels returns the room for a fog's table. A tiny pool has none for a radial lookup.
func (p *pool) tableTexels(f *fog.Field) int {
	if f.Depth == nil && p.limit >= 2*fog.Buckets {
		return fog.Buckets
	}
	return len(f.Table)
}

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
func (p *pool) residents(s *plan.Source, part image.Rectangle, yield func(resident, int)) {
	picture, mask := pictures(s)
	for _, t := range [...]*texture.Texture{picture, mask} {
		if t != nil {
			yield(residentOf(t, part), part.Dx()*part.Dy())
		}
	}
	if s.Fog != nil {
		yield(resident{fog: weak.Make(s.Fog)}, p.tableTexels(s.Fog))
	}
}

// need returns how many texels a part of a source takes, and how many of those
// are not in the pool yet.
func (p *pool) need(s *plan.Source, part image.Rectangle) (all, missing int) {
	p.residents(s, part, func(r resident, texels int) {
		all += texels
		if !p.holds(r) {
			missing += texels
		}
	})
	return all, missing
}

// residentsOf returns what a plan's sources put in the pool, and its size.
func (p *pool) residentsOf(sources []plan.Source) (wanted map[resident]int, all int) {
	wanted = map[resident]int{}
	for i := range sources {
		p.residents(&sources[i], sources[i].Cell, func(r resident, texels int) {
			all += texels - wanted[r]
			wanted[r] = texels
		})
	}
	return wanted, all
}

// canHold reports whether a plan's sources will all be in the pool at once.
func (p *pool) canHold(sources []plan.Source) bool {
	_, all := p.residentsOf(sources)
	return all <= p.limit
}

// makeRoom empties and grows the pool if a plan's sources do not fit beside
// what it holds, so that this need not happen in the middle of the plan.
func (p *pool) makeRoom(sources []plan.Source) {
	wanted, all := p.residentsOf(sources)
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
	p.resize(max(all+max(all/4, spareTexels), p.capacity)) // fresh memory, which no earlier frame is reading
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

// table returns the address of a fog's table, and whether that holds thresholds.
func (p *pool) table(f *fog.Field) (address int, steep bool) {
	r := resident{fog: weak.Make(f)}
	address, isNew := p.place(r, p.tableTexels(f))
	if !isNew {
		return address, p.copied.steep[r]
	}
	var entries []uint32
	if f.Depth != nil {
		entries = f.DepthLookup()
	} else if p.tableTexels(f) == fog.Buckets {
		entries = f.RadialLookup()
	}
	if entries == nil {
		entries, p.copied.steep[r] = slices.Clone(f.Table[:]), true // cgo will not be shown part of a struct that holds pointers
	}
	write(&p.store, address, entries)
	return address, p.copied.steep[r]
}
