package screen

import (
	"image"

	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// thumbnailSide is the most cells along a thumbnail. Working at one size makes
// the analysis quick, quiet, and alike for all resolutions.
const thumbnailSide = 320

// A thumbnail is a small copy of a picture.
type thumbnail struct {
	grid[pixel.RGB]
	ignored []bool // clear in the picture, or masked by the user
	typical []bool // neither ignored, nor where a dark line along an edge may be

	likeness []likeness // to the plate
	open     []bool     // it is screen, with no subject near
}

func newThumbnail(p *scene.Picture, shot image.Point, masks ...*scene.Picture) *thumbnail {
	long := max(shot.X, shot.Y, thumbnailSide)
	size := image.Pt(max(shot.X*thumbnailSide/long, 1), max(shot.Y*thumbnailSide/long, 1))
	t := &thumbnail{grid: newGrid[pixel.RGB](size), ignored: make([]bool, size.X*size.Y), typical: make([]bool, size.X*size.Y)}
	small := resized(p, size)
	for y := range size.Y {
		for x, c := range small.Row(y) {
			t.cells[y*size.X+x], t.ignored[y*size.X+x] = pixel.Channels(c), c.A < 250
		}
	}
	for _, mask := range masks {
		if mask == nil {
			continue
		}
		matte := prepare.Matte(mask, size)
		for i := range t.ignored {
			t.ignored[i] = t.ignored[i] || matte.Row(i / size.X)[i%size.X].A > 5
		}
	}
	inner := t.unblanked()
	for y := inner.Min.Y; y < inner.Max.Y; y++ {
		for i := y*size.X + inner.Min.X; i < y*size.X+inner.Max.X; i++ {
			t.typical[i] = !t.ignored[i]
		}
	}
	return t
}

// newHost returns a Host with the fastest kernels, which give the same bytes as any.
func newHost() *texture.Host {
	host, sets := texture.NewHost(), kernel.Sets()
	host.Kernels = sets[len(sets)-1].Passes
	return host
}

// resized returns a picture in RGB, at a size.
func resized(p *scene.Picture, to image.Point) *scene.Picture {
	host := newHost()
	return host.NewPicture((&prepare.Cache{Graph: host.Graph}).Resized(p, to))
}
